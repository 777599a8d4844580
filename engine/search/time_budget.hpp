#pragma once

#include "engine/game/position.hpp"
#include "engine/search/limits.hpp"

#include <chrono>
#include <optional>

namespace bagh {

using Microseconds = std::chrono::microseconds;

/// How long one move may take.
struct TimeBudget {
    Microseconds target; ///< no new depth starts after about this long
    Microseconds limit;  ///< the search breaks off here
    bool flexible;       ///< time that is saved stays on a clock
};

/// Nothing if the limits name no time.
[[nodiscard]] std::optional<TimeBudget> planTime(const Limits& limits, Position position, Milliseconds overhead);

/// The small part of a budget that it takes to choose among moves which the tables show to be equal.
[[nodiscard]] TimeBudget forTieBreak(TimeBudget budget);

/// The part of a budget that goes to choosing among such moves by their traps.
[[nodiscard]] TimeBudget forTraps(TimeBudget budget, Position position, bool besieges);

/// The factor on a flexible target, given how many depths in a row have kept the best move, and how far the score
/// has just fallen.
[[nodiscard]] double urgency(int stableDepths, int scoreDrop);

} // namespace bagh
