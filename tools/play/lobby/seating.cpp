#include "tools/play/lobby/seating.hpp"

#include "engine/support/text.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {
namespace {

/// A record may bring a board of its own, which stays in memory as long as its game.
constexpr std::size_t maxImportedBoardBytes = std::size_t{64} << 10;

} // namespace

Json Seating::create(Client& client, const Fields& request) {
    Room room{requestedGame(state_, request), request.choice<Company>("company", companyNames)};
    if (room.company == Company::distant && !state_.options.hasDistantPlay) throw Refusal("no_distant_play");
    if (room.company == Company::computer) room.level = static_cast<int>(request.number("level", 1, fullStrength));
    if (room.isOver()) throw Refusal("game_over");

    const std::string token = state_.rooms.newToken();
    const Side side =
        request.has("side") ? request.choice<Side>("side", sideNames) : static_cast<Side>(state_.host.random() % 2);
    if (room.company == Company::screen)
        room.seats.fill({"", token});
    else
        room.seat(side) = {tidyName(request.text("name", "")), token};
    return seat(client, state_.rooms.add(std::move(room), client.visitor), token);
}

Json Seating::import(Client& client, const Fields& request) {
    const RecordDefaults defaults{state_.options.settings.catalog, requestedRules(state_, request).variant()};
    const std::string text = request.has("bytes") ? decodeText(request.base64("bytes")) : request.text("record");
    const std::string token = state_.rooms.newToken();
    state_.clients.answerLater(client, [this, defaults, text, token](Searcher&, const std::stop_token&) {
        Room room = importRoom(text, defaults);
        if (room.game.board().jumpTableBytes() > maxImportedBoardBytes) throw Refusal("board_too_tangled");
        room.seats[0].token = room.seats[1].token = token;
        return [this, room, token](Client& asker) { return seat(asker, state_.rooms.add(room, asker.visitor), token); };
    });
    return nullptr;
}

Json Seating::join(Client& client, const Fields& request) {
    RateLimit& guesses = guesses_.try_emplace(client.visitor.address, maxGuessesInMinute, 60).first->second;
    if (guesses.isReached(state_.host.now())) throw Refusal("too_many_guesses", maxGuessesInMinute);
    Rooms::Entry* const entry = state_.rooms.find(request.text("code"));
    const bool isRoom = entry != nullptr && entry->room.company == Company::distant;
    const std::optional<Side> side = isRoom ? entry->room.emptySeat() : std::nullopt;
    if (!side) {
        guesses.count(state_.host.now());
        throw Refusal(isRoom ? "room_full" : "no_room");
    }
    const std::string token = state_.rooms.newToken();
    Room room = entry->room;
    room.seat(*side) = {tidyName(request.text("name", "")), token};
    state_.rooms.replace(*entry, std::move(room));
    return seat(client, *entry, token);
}

Json Seating::resume(Client& client, const Fields& request) {
    return seat(client, state_.rooms.claim(request), request.text("token"));
}

Json Seating::leave(Client& client) {
    if (Rooms::Entry* const entry = std::exchange(client.entry, nullptr)) {
        entry->clients.erase(client.id);
        referee_.announce(*entry);
        if (entry->clients.empty()) entry->stopComputer();
    }
    return Json::object();
}

Json Seating::remove(const Fields& request) {
    Rooms::Entry& entry = state_.rooms.claim(request);
    if (entry.room.company == Company::distant && !entry.room.isWaiting()) {
        if (entry.room.isOver()) return Json::object();
        Room room = entry.room;
        room.resign(room.sideOf(request.text("token")).value_or(Side::goats));
        referee_.change(entry, std::move(room));
        return Json::object();
    }
    while (!entry.clients.empty()) {
        const ClientId id = *entry.clients.begin();
        leave(state_.clients.at(id));
        state_.clients.tell(id, {{"news", "gone"}, {"code", entry.room.code}});
    }
    state_.rooms.remove(entry.room);
    return Json::object();
}

void Seating::tidy() {
    state_.rooms.dropExpired();
    std::erase_if(guesses_, [now = state_.host.now()](const auto& item) { return item.second.isIdle(now); });
}

Json Seating::seat(Client& client, Rooms::Entry& entry, std::string token) {
    if (client.entry != &entry) leave(client);
    client.entry = &entry;
    client.token = std::move(token);
    entry.clients.insert(client.id);
    referee_.announce(entry, client.id);
    referee_.promptComputer(entry);
    return {
        {"token", client.token}, {"rules", views::rules(entry.room.game.rules())}, {"game", referee_.viewFor(client)}};
}

} // namespace bagh
