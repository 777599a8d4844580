#include "tools/play/lobby/referee.hpp"

#include "tools/play/lobby/computer.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {

Json Referee::act(const Client& client, const Fields& request) {
    Room room = client.game().room;
    const std::string type = request.text("type");
    const auto proposal = [&] { return request.choice<Proposal>("proposal", proposalNames); };
    if (type == "move") {
        if (request.number("ply", 0, INT32_MAX) != std::ssize(room.game.moves())) throw Refusal("stale");
        room.play(client.side(), request.text("move"));
    }
    if (type == "propose") room.propose(client.side(), proposal());
    if (type == "answer") {
        if (const Proposal meant = proposal(); room.offer && room.offer->proposal != meant) throw Refusal("no_offer");
        room.answer(client.side(), request.flag("accept"));
    }
    if (type == "resign") room.resign(client.side());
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
