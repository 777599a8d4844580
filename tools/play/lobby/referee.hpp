#pragma once

#include "tools/play/lobby/state.hpp"

namespace bagh {

/// Carries out the moves and offers of players and of the computer, and tells those who have the game open.
class Referee {
public:
    explicit Referee(LobbyState& state) : state_(state) {}

    /// A request to move, resign, propose, answer or withdraw.
    Json act(const Client& client, const Fields& request);

    /// Throws a `Refusal`, and keeps the old room, if the new one cannot be saved.
    void change(Rooms::Entry& entry, Room room);
    void promptComputer(Rooms::Entry& entry);

    [[nodiscard]] Json viewFor(const Client& client) const;
    void announce(const Rooms::Entry& entry, ClientId except = 0);

private:
    LobbyState& state_;
};

} // namespace bagh
