#include "engine/search/time_budget.hpp"

#include <algorithm>

namespace bagh {
namespace {

// Games are decided during placement, so it gets most of the clock: the whole sliding phase is budgeted as a few
// placements, and once there, each move takes a small share of what is left.
constexpr int slidingPhaseInPlacements = 8;
constexpr int slidingMovesAhead = 30;
constexpr int longestOverrun = 4;

TimeBudget planClock(const Clock& clock, Position position, Milliseconds overhead) {
    constexpr Milliseconds longest = std::chrono::hours(24 * 365);
    const Microseconds usable = std::clamp(clock.remaining, overhead, overhead + longest) - overhead;
    const Microseconds increment = std::clamp(clock.increment, Milliseconds(0), longest);

    int movesAhead = position.hand == 0 ? slidingMovesAhead : position.hand + slidingPhaseInPlacements;
    if (clock.movesToGo > 0) movesAhead = std::min(movesAhead, clock.movesToGo);

    // The increment arrives only after the move, so the limit never counts on it.
    const Microseconds most = movesAhead == 1 ? usable * 4 / 5 : usable / 3;
    const Microseconds share = std::min(usable / movesAhead + increment / 2, most);
    return {share * 2 / 3, std::min(share * longestOverrun, most), true};
}

/// No move whose value is known takes more than a second.
TimeBudget partOf(TimeBudget budget, int sixteenths) {
    budget.limit = std::min<Microseconds>(budget.limit * sixteenths / 16, std::chrono::seconds(1));
    budget.target = std::min(budget.target * sixteenths / 16, budget.limit);
    return budget;
}

} // namespace

std::optional<TimeBudget> planTime(const Limits& limits, Position position, Milliseconds overhead) {
    std::optional<TimeBudget> budget;
    if (limits.clock) budget = planClock(*limits.clock, position, overhead);
    if (limits.moveTime) {
        const Microseconds fixed = std::clamp<Milliseconds>(*limits.moveTime, {}, std::chrono::hours(24 * 365));
        if (!budget) return TimeBudget{fixed, fixed, false};
        budget->limit = std::min(budget->limit, fixed);
        budget->target = std::min(budget->target, fixed);
    }
    return budget;
}

TimeBudget forTieBreak(TimeBudget budget) {
    return partOf(budget, 2);
}

TimeBudget forTraps(TimeBudget budget, Position position, bool besieges) {
    // Fewer traps work once the goats are all placed, hardly any of theirs, and a drawn game can go on there for long.
    if (position.isSliding() && !besieges) return partOf(budget, position.side == Side::tigers ? 4 : 2);
    return partOf(budget, budget.flexible ? 8 : 15);
}

double urgency(int stableDepths, int scoreDrop) {
    constexpr double afterChange = 1.5;
    constexpr double perStableDepth = 0.1;
    constexpr int enoughStableDepths = 8;
    constexpr int dropThatDoubles = 60;
    const double stability = afterChange - (perStableDepth * std::min(stableDepths, enoughStableDepths));
    return stability * (1 + (static_cast<double>(std::clamp(scoreDrop, 0, dropThatDoubles)) / dropThatDoubles));
}

} // namespace bagh
