#pragma once

#include "tools/match/ratings/results.hpp"
#include "tools/match/statistics/elo.hpp"
#include "tools/match/tally.hpp"

#include <optional>
#include <set>

namespace bagh {

/// The fit takes time by the cube of their number.
inline constexpr std::size_t maxRatedPlayers = 5000;

struct RatingOptions {
    std::optional<std::string> anchor; ///< the player whose rating is fixed
    double anchorElo = 0;
    std::optional<double> advantage; ///< the goats', if it is not to be fitted
};

struct PlayerRating {
    std::string name;

    /// Where one side won every game between two sets of players, the likeliest gap is infinite. Then so is an end of
    /// the interval, and `elo` is what one draw among those games would have made it.
    EloEstimate rating;

    std::size_t group = 0; ///< from 0, the largest first; no player of one group has met one of another
    Tally total;
    std::map<std::string, Tally> against;
    std::set<std::string> rules; ///< that its games had
};

struct Ratings {
    std::vector<PlayerRating> players; ///< by group, and then the strongest first

    /// What the goats' side is worth under each set of rules. Where the games cannot tell, it is 0 with infinite ends.
    std::map<std::string, EloEstimate> advantages;
};

/// Fits all ratings and advantages together, by maximum likelihood. Without an anchor in it, a group's mean is 0.
/// No player may have met themselves.
[[nodiscard]] Result<Ratings> fitRatings(const MeetingResults& results, const RatingOptions& options = {});

} // namespace bagh
