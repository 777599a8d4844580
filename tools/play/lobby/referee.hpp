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

    /// After a player has come or gone.
    void notePresence(Rooms::Entry& entry, ClientId except = 0);

    /// Ends the game if the side to move has run out of time.
    void callTime(Rooms::Entry& entry);

    [[nodiscard]] Json viewFor(const Client& client) const;
    [[nodiscard]] Json spectatorsView(const Rooms::Entry& entry) const;

    /// Hears of each change to a game of an event, after its players have.
    std::function<void(const Rooms::Entry&)> onEventGame;

private:
    [[nodiscard]] bool isPresent(const Rooms::Entry& entry, Side side) const;
    void setClock(Room& room, const Rooms::Entry& entry) const;
    void announce(const Rooms::Entry& entry, ClientId except = 0);

    LobbyState& state_;
};

} // namespace bagh
