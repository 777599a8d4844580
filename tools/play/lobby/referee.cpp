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
    state_.rooms.replace(entry, std::move(room));
    entry.stopComputer();
    announce(entry);
    promptComputer(entry);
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
    const auto isOpponent = [&](ClientId other) { return state_.clients.at(other).token != client.token; };
    return views::room(client.game().room, client.side(), std::ranges::any_of(client.game().clients, isOpponent));
}

void Referee::announce(const Rooms::Entry& entry, ClientId except) {
    for (const ClientId id : entry.clients)
        if (id != except) state_.clients.tell(id, {{"news", "game"}, {"game", viewFor(state_.clients.at(id))}});
}

} // namespace bagh
