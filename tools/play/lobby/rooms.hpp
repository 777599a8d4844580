#pragma once

#include "tools/play/lobby/fields.hpp"
#include "tools/play/lobby/host.hpp"
#include "tools/play/lobby/room.hpp"

#include <map>
#include <set>

namespace bagh {

inline constexpr int savedRoomVersion = 1;
inline constexpr std::size_t defaultMaxRooms = 2000;
inline constexpr std::size_t maxRoomsPerGuest = 100;

/// A game that nobody has open is kept for this long after its last change.
inline constexpr std::int64_t secondsToKeepRoom = std::int64_t{30} * 24 * 3600;

/// After this long it may give way to a new game, if there is no other space. A finished game may do so at once.
inline constexpr std::int64_t secondsToHoldRoom = std::int64_t{24} * 3600;

/// Every game of a lobby, by its code. A change is saved before it takes effect.
class Rooms {
public:
    struct Entry {
        Room room;
        std::string creator;        ///< the address, for a guest's game since the last start
        std::set<ClientId> clients; ///< those who have it open
        std::optional<std::stop_source> thinking;

        void stopComputer() {
            if (auto stop = std::exchange(thinking, std::nullopt)) stop->request_stop();
        }
    };

    Rooms(Host& host, std::size_t limit) : host_(host), limit_(limit) {}

    /// Takes back a line that the host was given to save.
    Status restore(std::string_view line);

    /// Null if there is none. A code may be in any letter case, and hold spaces or dashes.
    [[nodiscard]] Entry* find(std::string_view code);

    /// The game with this `code` in which this `token` holds a seat. Throws a `Refusal` if there is none.
    [[nodiscard]] Entry& claim(const Fields& seat);

    /// Gives the room a new code. Throws a `Refusal` if there is no space for it, or it cannot be saved.
    Entry& add(Room room, const Visitor& creator);

    /// Throws a `Refusal`, and keeps the old room, if the new one cannot be saved.
    void replace(Entry& entry, Room room);

    /// Nobody may have it open.
    void remove(const Room& room);

    void dropExpired();
    [[nodiscard]] std::string newToken() { return randomText(28); } // over 128 bits

private:
    void save(Room& room);
    void makeSpace(std::size_t limit, std::string_view creator);
    [[nodiscard]] std::string randomText(std::size_t length);

    Host& host_;
    std::size_t limit_;
    std::map<std::string, Entry> entries_;
};

} // namespace bagh
