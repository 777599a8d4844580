// The lobby's requests that open, join and play a game.

#include "tools/play/lobby/computer.hpp"
#include "tools/play/lobby/lobby.hpp"
#include "tools/play/lobby/setup.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// A record may bring a board of its own, which stays in memory as long as its game.
constexpr std::size_t maxImportedBoardBytes = std::size_t{64} << 10;

std::string nameOf(const Fields& request) {
    return request.has("name") ? tidyName(request.text("name")) : "";
}

} // namespace

Json Lobby::create(Client& client, const Fields& request) {
    Room room{requestedGame(request, options_.settings, rooms_), request.choice<Company>("company", companyNames)};
    if (room.company == Company::distant && !options_.hasDistantPlay) throw Refusal("no_distant_play");
    if (room.company == Company::computer) room.level = static_cast<int>(request.number("level", 1, fullStrength));
    if (room.isOver()) throw Refusal("game_over");

    const std::string token = rooms_.newToken();
    const Side side =
        request.has("side") ? request.choice<Side>("side", sideNames) : static_cast<Side>(host_.random() % 2);
    if (room.company == Company::screen)
        room.seats.fill({"", token});
    else
        room.seat(side) = {nameOf(request), token};
    return seat(client, rooms_.add(std::move(room), client.visitor), token);
}

Json Lobby::import(Client& client, const Fields& request) {
    const Settings& settings = options_.settings;
    const RecordDefaults defaults{settings.catalog, requestedRules(request, settings, rooms_).variant()};
    defer(client, [this, defaults, text = request.text("record")](Searcher&, const std::stop_token&) {
        const Room imported = importRoom(text, defaults);
        if (imported.game.board().jumpTableBytes() > maxImportedBoardBytes) throw Refusal("board_too_tangled");
        return [this, imported](Client& asker) {
            Room room = imported;
            const std::string token = rooms_.newToken();
            for (Seat& each : room.seats)
                each.token = token;
            return seat(asker, rooms_.add(std::move(room), asker.visitor), token);
        };
    });
    return nullptr;
}

Json Lobby::join(Client& client, const Fields& request) {
    Ration& guesses = guesses_.try_emplace(client.visitor.address, maxGuessesInMinute, 60).first->second;
    if (guesses.isSpent(host_.now())) throw Refusal("too_many_guesses", maxGuessesInMinute);
    Rooms::Entry* const entry = rooms_.find(request.text("code"));
    const bool isRoom = entry != nullptr && entry->room.company == Company::distant;
    const std::optional<Side> side = isRoom ? entry->room.emptySeat() : std::nullopt;
    if (!side) {
        guesses.use(host_.now());
        throw Refusal(isRoom ? "room_full" : "no_room");
    }
    const std::string token = rooms_.newToken();
    Room room = entry->room;
    room.seat(*side) = {nameOf(request), token};
    rooms_.replace(*entry, std::move(room));
    return seat(client, *entry, token);
}

Json Lobby::resume(Client& client, const Fields& request) {
    const std::string token = request.text("token");
    return seat(client, rooms_.claim(request.text("code"), token), token);
}

Json Lobby::leave(Client& client, const Fields&) {
    unseat(client);
    return Json::object();
}

Json Lobby::remove(Client&, const Fields& request) {
    const std::string token = request.text("token");
    Rooms::Entry& entry = rooms_.claim(request.text("code"), token);
    if (entry.room.company == Company::distant && !entry.room.isWaiting()) {
        if (entry.room.isOver()) return Json::object();
        Room room = entry.room;
        room.resign(room.sideOf(token).value_or(Side::goats));
        change(entry, std::move(room));
        return Json::object();
    }
    while (!entry.clients.empty()) {
        const ClientId id = *entry.clients.begin();
        unseat(clients_.at(id));
        host_.send(id, formatJson({{"news", "gone"}, {"code", entry.room.code}}));
    }
    rooms_.remove(entry.room);
    return Json::object();
}

Json Lobby::move(Client& client, const Fields& request) {
    return act(client, [&](Room& room, Side side) {
        if (request.number("ply", 0, INT32_MAX) != std::ssize(room.game.moves())) throw Refusal("stale");
        room.play(side, request.text("move"));
    });
}

Json Lobby::propose(Client& client, const Fields& request) {
    return act(client,
               [&](Room& room, Side side) { room.propose(side, request.choice<Proposal>("proposal", proposalNames)); });
}

Json Lobby::answer(Client& client, const Fields& request) {
    return act(client, [&](Room& room, Side side) {
        const auto proposal = request.choice<Proposal>("proposal", proposalNames);
        if (room.offer && room.offer->proposal != proposal) throw Refusal("no_offer");
        room.answer(side, request.flag("accept"));
    });
}

Json Lobby::resign(Client& client, const Fields&) {
    return act(client, [](Room& room, Side side) { room.resign(side); });
}

Json Lobby::record(Client& client, const Fields&) { // NOLINT(readability-convert-member-functions-to-static)
    return {{"record", formatRecord(entryOf(client).room.record())}};
}

Rooms::Entry& Lobby::entryOf(const Client& client) {
    if (client.entry == nullptr) throw Refusal("no_game");
    return *client.entry;
}

Json Lobby::act(Client& client, const std::function<void(Room&, Side)>& action) {
    Rooms::Entry& entry = entryOf(client);
    Room room = entry.room;
    action(room, room.sideOf(client.token).value_or(Side::goats));
    change(entry, std::move(room));
    return Json::object();
}

Json Lobby::seat(Client& client, Rooms::Entry& entry, std::string token) {
    if (client.entry != &entry) unseat(client);
    client.entry = &entry;
    client.token = std::move(token);
    entry.clients.insert(client.id);
    announce(entry, client.id);
    prompt(entry);
    return {{"token", client.token}, {"rules", views::rules(entry.room.game.rules())}, {"game", viewFor(client)}};
}

void Lobby::unseat(Client& client) {
    Rooms::Entry* const entry = std::exchange(client.entry, nullptr);
    if (entry == nullptr) return;
    entry->clients.erase(client.id);
    announce(*entry);
    if (!entry->clients.empty()) return;
    if (auto thinking = std::exchange(entry->thinking, std::nullopt)) thinking->request_stop();
}

Json Lobby::viewFor(const Client& client) const {
    const Rooms::Entry& entry = entryOf(client);
    const auto isOpponent = [&](ClientId other) { return clients_.at(other).token != client.token; };
    return views::room(entry.room, entry.room.sideOf(client.token).value_or(Side::goats),
                       std::ranges::any_of(entry.clients, isOpponent));
}

void Lobby::announce(const Rooms::Entry& entry, ClientId except) {
    for (const ClientId id : entry.clients)
        if (id != except) host_.send(id, formatJson({{"news", "game"}, {"game", viewFor(clients_.at(id))}}));
}

void Lobby::change(Rooms::Entry& entry, Room room) {
    rooms_.replace(entry, std::move(room));
    if (auto thinking = std::exchange(entry.thinking, std::nullopt)) thinking->request_stop();
    announce(entry);
    prompt(entry);
}

void Lobby::prompt(Rooms::Entry& entry) {
    if (entry.thinking || !entry.room.awaitsComputer()) return;
    const auto think = [this, &entry, room = entry.room, limits = options_.limits,
                        aids = aidsFor(entry.room.game.rules())](Searcher& searcher, const std::stop_token& stop) {
        return [this, &entry, stop, next = afterComputer(room, searcher, limits, aids, stop)] {
            // Whatever changes a room, or leaves it free to be dropped, stops this first.
            if (stop.stop_requested()) return;
            entry.thinking.reset();
            try {
                change(entry, next);
            } catch (const Refusal& refusal) {
                for (const ClientId id : entry.clients)
                    host_.send(id, formatJson({{"news", "trouble"}, {"error", views::phrase(refusal.phrase())}}));
            }
        };
    };
    host_.start(think, entry.thinking.emplace());
}

} // namespace bagh
