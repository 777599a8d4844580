#pragma once

#include "tools/play/lobby/referee.hpp"

namespace bagh {

/// The ways into a game, and out of it. Each gives the answer to the request of its name. A request that
/// is repeated with the token that its client chose gives the same seat again.
class Seating {
public:
    Seating(LobbyState& state, Referee& referee) : state_(state), referee_(referee) {}

    Json create(Client& client, const Fields& request);
    Json import(Client& client, const Fields& request);
    Json join(Client& client, const Fields& request);
    Json preview(const Client& client, const Fields& request);
    Json resume(Client& client, const Fields& request);
    Json watch(Client& client, const Fields& request);
    Json leave(Client& client);
    Json remove(const Fields& request);

private:
    /// The room of the request's `code`, and the seat there that is free, or that its `token` has taken already.
    std::pair<Rooms::Entry*, Side> invitation(const Client& client, const Fields& request);
    Json open(Client& client, Room room, const std::string& token, const std::optional<Phrase>& note);
    Json seat(Client& client, Rooms::Entry& entry, std::string token);

    LobbyState& state_;
    Referee& referee_;
};

} // namespace bagh
