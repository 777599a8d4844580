#include "tools/play/lobby/listing.hpp"

#include "tools/play/lobby/views.hpp"

#include <algorithm>
#include <unordered_set>

namespace bagh {

Json listGames(const Rooms& rooms, const Fields& request) {
    const std::vector<std::string> given = request.texts("tokens");
    const std::unordered_set<std::string> tokens(given.begin(), given.end());
    std::vector<std::pair<const Room*, Side>> seats;
    for (const auto& [code, entry] : rooms.all()) {
        for (const Side side : {Side::goats, Side::tigers}) {
            const Seat& seat = entry.room.seat(side);
            if (!seat.token.empty() && !seat.hasLeft && tokens.contains(seat.token))
                seats.emplace_back(&entry.room, side);
            if (entry.room.company == Company::screen) break;
        }
    }
    std::ranges::stable_sort(seats, std::greater(),
                             [](const auto& seat) { return std::pair(seat.first->touched, seat.first->rematches); });
    Json games = Json::array();
    for (const auto& [room, side] : seats)
        games.push_back(views::listed(*room, side));
    return {{"games", std::move(games)}};
}

} // namespace bagh
