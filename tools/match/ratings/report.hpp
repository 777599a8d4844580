#pragma once

#include "protocol/views/json.hpp"
#include "tools/match/ratings/ratings.hpp"

namespace bagh {

/// The ratings, the goats' advantage, a cross table, and the `ratingCaveats`.
[[nodiscard]] std::string describeRatings(const Ratings& ratings);

/// A sentence for each thing that the games cannot show.
[[nodiscard]] std::vector<std::string> ratingCaveats(const Ratings& ratings);

/// An array with an object for each player.
[[nodiscard]] Json ratingsJson(const Ratings& ratings);

} // namespace bagh
