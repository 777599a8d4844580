#pragma once

#include "tools/play/lobby/fields.hpp"
#include "tools/play/lobby/host.hpp"
#include "tools/play/lobby/room.hpp"

#include <map>
#include <set>

namespace bagh {

inline constexpr std::size_t defaultMaxRooms = 2000;
inline constexpr std::size_t maxRoomsPerGuest = 100;

/// A game that nobody has open is kept for this long after its last change.
inline constexpr std::int64_t secondsToKeepRoom = std::int64_t{30} * 24 * 3600;

/// After this long it may give way to a new game, if there is no other space. A finished game may do so at once.
inline constexpr std::int64_t secondsToHoldRoom = std::int64_t{24} * 3600;

/// A code may be typed in any letter case, and with spaces or dashes.
[[nodiscard]] std::string plainCode(std::string_view typed);

/// Every game of a lobby, by its code. A change is saved before it takes effect; one that cannot be throws a `Refusal`.
class Rooms {
public:
    struct Entry {
        Room room;
        std::string creator;        ///< the address, for a guest's game since the last start
        std::set<ClientId> clients; ///< those who have it open, spectators too
        std::optional<std::stop_source> thinking;

        void stopComputer() {
            if (auto stop = std::exchange(thinking, std::nullopt)) stop->request_stop();
        }
    };

    Rooms(Host& host, std::size_t limit) : host_(host), limit_(limit) {}

    [[nodiscard]] const std::map<std::string, Entry>& all() const { return entries_; }

    /// Takes back a line that the host was given to save.
    Status restore(std::string_view line);

    /// Null if there is none.
    [[nodiscard]] Entry* find(std::string_view code);

    /// The same by the code for watching.
    [[nodiscard]] Entry* findWatched(std::string_view code);

    /// The game that was created with this token, under the code that its rematches have kept. Null if there is none.
    [[nodiscard]] Entry* openedWith(std::string_view token);

    /// The game with this `code` in which this `token` holds a seat. Throws a `Refusal` if there is none.
    [[nodiscard]] Entry& claim(const Fields& seat);

    /// Gives the room a new code, unless it has one. Throws a `Refusal` if there is no space for it.
    Entry& add(Room room, const Visitor& creator);

    /// If the new room is a rematch, the finished game is kept under a new code.
    void replace(Entry& entry, Room room);

    /// Gives those who had it open.
    [[nodiscard]] std::set<ClientId> remove(const Entry& entry);

    void dropExpired();

    [[nodiscard]] std::string newCode();
    [[nodiscard]] std::string newToken() { return randomText(28); } // over 128 bits
    [[nodiscard]] std::string randomText(std::size_t length);

private:
    /// What it takes to add a game.
    struct Space {
        std::vector<std::string> givingWay; ///< codes
        std::optional<Refusal> refusal;
    };

    [[nodiscard]] bool trySave(const std::vector<const Room*>& rooms, const std::vector<std::string>& removed);
    void save(const std::vector<const Room*>& rooms, const std::vector<std::string>& removed);
    [[nodiscard]] Space spaceFor(std::string_view guest) const;
    [[nodiscard]] Space spaceAmong(std::string_view creator, std::size_t limit) const;

    Host& host_;
    std::size_t limit_;
    std::map<std::string, Entry> entries_;
};

} // namespace bagh
