#pragma once

#include "tools/play/lobby/events/event.hpp"
#include "tools/play/lobby/referee.hpp"

namespace bagh {

inline constexpr std::size_t maxEvents = 100;
inline constexpr std::size_t maxEventsPerGuest = 5;

/// Every event of a lobby. An event is saved first, and its rooms then catch up with it, so a crash between the two
/// loses nothing.
class Events {
public:
    Events(LobbyState& state, Referee& referee);

    Status restore(std::string_view line);

    /// Answers a request whose type is `event`, or begins with `event_`.
    Json answer(Client& client, const Fields& request);

    /// Tries again what could not be saved, and forgets the events that have expired.
    void tidy();

private:
    struct Entry {
        Event event;
        std::string creator; ///< the address, for a guest's event since the last start
    };

    Json create(Client& client, const Fields& request);
    Json follow(Client& client, const Entry& entry, const Fields& request);
    [[nodiscard]] Entry& find(const Client& client, const Fields& request);
    void makeSpace(const std::string& guest);
    void remove(const std::string& code);

    void save(Entry& entry, Event event);
    void noteChange(const Rooms::Entry& room);

    /// Takes in the rooms' results, ends the games that have a ruling, and opens those that are due. False if there was
    /// nothing to do.
    bool catchUp(Entry& entry);
    bool takeResults(Entry& entry);
    bool openRooms(const Entry& entry);
    [[nodiscard]] Rooms::Entry* roomOf(const Event& event, const EventGame& game) const;

    [[nodiscard]] Json viewFor(const Client& client, const Event& event, Json common) const;
    void announce(const Event& event);

    LobbyState& state_;
    Referee& referee_;
    std::map<std::string, Entry> entries_;
    bool isCatchingUp_ = false;
};

} // namespace bagh
