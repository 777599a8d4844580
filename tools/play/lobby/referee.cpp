#include "tools/play/lobby/referee.hpp"

#include "tools/play/lobby/computer.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::size_t keysRemembered = 16;

/// At one screen a request may name the side that it speaks for, and an offer is dealt with by the side concerned.
Side actingSide(const Client& client, const Fields& request, std::string_view type) {
    const Room& room = client.game().room;
    if (room.company != Company::screen || type == "move") return client.side();
    if (room.offer && type == "answer") return opponent(room.offer->by);
    if (room.offer && type == "withdraw") return room.offer->by;
    return request.has("side") ? request.choice<Side>("side", sideNames) : client.side();
}

void applyAction(Room& room, Side side, const Fields& request, std::string_view type) {
    if (type == "resign") {
        room.resign(side);
    } else if (type == "move") {
        if (request.number("ply", 0, INT32_MAX) != std::ssize(room.game.moves())) throw Refusal("stale");
        room.play(side, request.text("move"));
    } else if (const auto proposal = request.choice<Proposal>("proposal", proposalNames); type == "propose") {
        if (proposal == Proposal::draw && room.company == Company::screen && !request.has("side"))
            room.agreeDraw();
        else
            room.propose(side, proposal);
    } else if (room.offer && room.offer->proposal != proposal) {
        throw Refusal("no_offer");
    } else if (type == "answer") {
        room.answer(side, request.flag("accept"));
    } else {
        room.withdraw(side);
    }
}

} // namespace

Json Referee::act(const Client& client, const Fields& request) {
    if (client.isWatching()) throw Refusal("only_watching");
    callTime(client.game());
    Room room = client.game().room;
    if (request.has("key")) {
        const std::string key = request.identifier("key", 1);
        const auto hasUsed = [&](const Seat& seat) {
            return seat.token == client.token && std::ranges::count(seat.keys, key) > 0;
        };
        if (std::ranges::any_of(room.seats, hasUsed)) return Json::object();
        std::vector<std::string>& keys = room.seat(client.side()).keys;
        if (keys.size() >= keysRemembered) keys.erase(keys.begin());
        keys.push_back(key);
    }
    const std::string type = request.text("type");
    applyAction(room, actingSide(client, request, type), request, type);
    change(client.game(), std::move(room));
    return Json::object();
}

void Referee::change(Rooms::Entry& entry, Room room) {
    setClock(room, entry);
    // Should the change not be saved, nobody's time runs until one is.
    if (entry.room.clock) entry.room.clock->runFor(std::nullopt, state_.time.now());
    state_.rooms.replace(entry, std::move(room));
    entry.stopComputer();
    announce(entry);
    promptComputer(entry);
    if (!entry.room.event.empty()) onEventGame(entry);
}

bool Referee::isPresent(const Rooms::Entry& entry, Side side) const {
    const std::string& token = entry.room.seat(side).token;
    return !token.empty() &&
           std::ranges::any_of(entry.clients, [&](ClientId id) { return state_.clients.at(id).token == token; });
}

/// A clock waits for a player after a restart, and at one screen whenever the game is put away.
void Referee::setClock(Room& room, const Rooms::Entry& entry) const {
    if (!room.clock) return;
    const bool isAttended = isPresent(entry, Side::goats) || isPresent(entry, Side::tigers);
    const bool runs =
        room.isOnTheClock() && (isAttended || (room.company == Company::distant && room.clock->isRunning()));
    room.clock->runFor(runs ? std::optional(room.game.position().side) : std::nullopt, state_.time.now());
}

void Referee::notePresence(Rooms::Entry& entry, ClientId except) {
    setClock(entry.room, entry);
    announce(entry, except);
}

void Referee::callTime(Rooms::Entry& entry) {
    const auto& clock = entry.room.clock;
    const Side side = entry.room.game.position().side;
    if (!clock || clock->left(side, state_.time.now()) > Milliseconds(0) || !entry.room.isOnTheClock()) return;
    Room room = entry.room;
    room.close(Closure::time, winFor(opponent(side)));
    change(entry, std::move(room));
}

void Referee::promptComputer(Rooms::Entry& entry) {
    if (entry.thinking || !entry.room.awaitsComputer()) return;
    const auto think = [this, &entry, room = entry.room, limits = state_.options.limits,
                        aids = state_.aids(entry.room.game.rules())](Searcher& searcher, const std::stop_token& stop) {
        return [this, &entry, stop, next = afterComputer(room, searcher, limits, aids, stop)] {
            // Whatever changes a room, or leaves it free to be dropped, stops this first.
            if (stop.stop_requested()) return;
            entry.thinking.reset();
            try {
                change(entry, next);
            } catch (const Refusal& refusal) {
                for (const ClientId id : entry.clients)
                    state_.clients.tellTrouble(id, refusal);
            }
        };
    };
    state_.host.start(think, entry.thinking.emplace());
}

Json Referee::viewFor(const Client& client) const {
    const Rooms::Entry& entry = client.game();
    if (client.isWatching()) return spectatorsView(entry);
    const bool hasOpponent = entry.room.company == Company::distant && isPresent(entry, opponent(client.side()));
    return views::room(entry.room, client.side(), hasOpponent, state_.time.now());
}

Json Referee::spectatorsView(const Rooms::Entry& entry) const {
    return views::watched(entry.room, state_.time.now());
}

void Referee::announce(const Rooms::Entry& entry, ClientId except) {
    std::string forSpectators;
    for (const ClientId id : entry.clients) {
        const Client& client = state_.clients.at(id);
        const auto news = [&] { return formatJson({{"news", "game"}, {"game", viewFor(client)}}); };
        if (client.isWatching() && forSpectators.empty()) forSpectators = news();
        if (id != except) state_.host.send(id, client.isWatching() ? forSpectators : news());
    }
}

} // namespace bagh
