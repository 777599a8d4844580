#include "engine/search/time_budget.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace bagh {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds overhead = 30ms;

TimeBudget plan(const Limits& limits, int hand = 20) {
    const auto budget = planTime(limits, {.hand = static_cast<std::uint8_t>(hand)}, overhead);
    REQUIRE(budget);
    return budget.value_or(TimeBudget{});
}

/// The time spent on each of the goats' moves, if every one takes as long as `spend` says.
template <typename Spend>
std::vector<Milliseconds> playOut(Clock clock, int moves, Spend spend) {
    const Clock control = clock;
    std::vector<Milliseconds> spent;
    for (int move = 0; move < moves; ++move) {
        spent.push_back(std::chrono::floor<Milliseconds>(spend(plan({.clock = clock}, std::max(20 - move, 0)))));
        clock.remaining -= spent.back();
        REQUIRE(clock.remaining >= overhead);
        clock.remaining += clock.increment;
        if (control.movesToGo > 0 && --clock.movesToGo == 0) {
            clock.movesToGo = control.movesToGo;
            clock.remaining += control.remaining;
        }
    }
    return spent;
}

Milliseconds total(std::span<const Milliseconds> times) {
    return std::accumulate(times.begin(), times.end(), 0ms);
}

} // namespace

TEST_CASE("only a clock or a move time makes a budget") {
    CHECK(!planTime({.depth = 5, .nodes = 100}, {}, overhead));
    const TimeBudget fixed = plan({.moveTime = 250ms});
    CHECK(fixed.target == 250ms);
    CHECK(fixed.limit == 250ms);
    CHECK(!fixed.flexible);

    const TimeBudget both = plan({.moveTime = 250ms, .clock = Clock{1h}});
    CHECK(both.limit == 250ms);
    CHECK(both.target <= both.limit);
    CHECK(plan({.moveTime = 1h, .clock = Clock{1s}}).limit < 1s);
}

TEST_CASE("a player who always thinks to the limit never touches the overhead") {
    for (const Milliseconds start : {50ms, 200ms, 60000ms})
        for (const Milliseconds increment : {0ms, 2ms, 100000ms})
            for (const int movesToGo : {0, 1, 2, 40})
                playOut({start, increment, movesToGo}, 300, [](TimeBudget budget) {
                    CHECK(budget.target <= budget.limit);
                    return budget.limit;
                });
}

TEST_CASE("in sudden death placement gets the most time, and some is left for a long ending") {
    const auto spent = playOut({60s}, 80, [](TimeBudget budget) { return budget.target; });
    CHECK(total(std::span(spent).first(20)) > 30s);
    CHECK(*std::ranges::min_element(std::span(spent).first(20)) > 2 * spent[20]);
    CHECK(spent.back() > 50ms);
}

TEST_CASE("an increment is spent, and so is the time of a control's last move") {
    CHECK(plan({.clock = Clock{10s, 1s}}).target > plan({.clock = Clock{10s}}).target + 250ms);
    const auto spent = playOut({1s, 1s}, 200, [](TimeBudget budget) { return budget.target; });
    CHECK(total(spent) > 150s);

    CHECK(plan({.clock = Clock{10s, 0s, 1}}).target > 5s);
    CHECK(plan({.clock = Clock{10s, 0s, 5}}).target > 2 * plan({.clock = Clock{10s}}).target);
}

TEST_CASE("an empty clock gives no time, and a huge one does not overflow") {
    for (const Milliseconds remaining : {Milliseconds::min(), -1ms, 0ms, overhead})
        CHECK(plan({.clock = Clock{remaining, 5s}}).limit == 0ms);
    CHECK(plan({.moveTime = -1ms}).limit == 0ms);
    CHECK(plan({.clock = Clock{Milliseconds::max(), Milliseconds::max()}}).target > 24h);
    CHECK(plan({.moveTime = Milliseconds::max()}).target > 24h);
}

TEST_CASE("a choice among equal moves takes an eighth of the time, and at most a second") {
    CHECK(forTieBreak(plan({.moveTime = 800ms})).limit == 100ms);
    const TimeBudget leisurely = forTieBreak(plan({.clock = Clock{10h}}));
    CHECK(leisurely.limit == 1s);
    CHECK(leisurely.target <= 1s);
}

TEST_CASE("a new best move or a falling score asks for more time") {
    CHECK(urgency(0, 0) > 1);
    CHECK(urgency(20, 0) < 1);
    CHECK(urgency(3, 50) > urgency(3, 0));
    CHECK(urgency(3, -50) == urgency(3, 0));
    CHECK(urgency(0, 2 * 32000) < 4);
}

} // namespace bagh
