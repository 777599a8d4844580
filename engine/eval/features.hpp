#pragma once

#include "engine/game/moves.hpp"

#include <algorithm>
#include <array>

namespace bagh {

/// What the hand-made evaluation counts. None of it depends on the shape of the board.
namespace feature {
enum Index : std::uint8_t {
    constant,
    captured,
    oneCaptureShort,
    hand,
    tigerSteps,     ///< empty points next to a tiger
    tigerSlides,    ///< the same, once for each tiger next to them
    stuckTigers,    ///< with no slide
    corneredTigers, ///< with just one
    tigerSpokes,    ///< the lines that lead out of the tigers' points
    huddledTigers,  ///< next to another tiger
    goatHangs,      ///< whether any does
    fork,           ///< whether captures land on two points
    shieldedGoats,  ///< next to a tiger, and safe only while the point behind them stays filled
    approachable,   ///< goats that a tiger could threaten with one slide
    exposedGoats,   ///< between two empty points
    shelteredGoats, ///< on points that cannot be jumped at all
    safePoints,     ///< on which a goat could be placed with no goat left hanging, up to a few
    noSafePoint,
    unreachable, ///< empty points that no tiger can slide to, however far it goes
    anyUnreachable,
    noRoomToSpare, ///< whether the goats in hand will fill more than half of the tigers' room
    count,
};
} // namespace feature

using Features = std::array<int, feature::count>;

/// The empty points that a tiger can reach by slides.
template <typename Set>
[[nodiscard]] inline Set tigerRange(const BoardGraph<Set>& board, Set tigers, Set empty) {
    Set range;
    for (Set edge = board.neighbours(tigers) & empty; edge.any(); edge = (board.neighbours(edge) & empty) - range)
        range |= edge;
    return range;
}

/// Calls `add(feature, count)` once for each feature. Weighing them as they come is far quicker than listing them
/// first.
template <typename Set, typename Add>
void forEachFeature(const BoardGraph<Set>& board, const PositionOn<Set>& position, int capturesNeeded, Add add) {
    using namespace feature;
    const auto flag = [](bool holds) { return holds ? 1 : 0; };
    const Set goats = position.goats;
    const Set empty = emptyPoints(board, position);

    int allSlides = 0;
    int stuck = 0;
    int cornered = 0;
    int spokes = 0;
    Set beside;
    Set landings;
    for (const Point tiger : position.tigers) {
        const Set neighbours = board.neighbours(tiger);
        const int slides = (neighbours & empty).size();
        beside |= neighbours;
        if (position.tigersInHand == 0) landings |= board.landings(tiger, goats);
        allSlides += slides;
        stuck += flag(slides == 0);
        cornered += flag(slides == 1);
        spokes += neighbours.size();
    }
    const Set steps = beside & empty;
    const int threats = (landings & empty).size();

    Set unsafe;
    Set open;
    Set near;
    Set jumpable;
    for (const JumpGroup<Set>& group : board.jumpGroups()) {
        const Set emptyFirst = group.middles & empty.shifted(group.fromFirst);
        const Set emptyLast = group.middles & empty.shifted(group.fromLast);
        const auto facing = [&](Set from) {
            return (from.shifted(group.fromFirst) & emptyLast) | (from.shifted(group.fromLast) & emptyFirst);
        };
        unsafe |= facing(hunters(position));
        near |= facing(steps);
        open |= emptyFirst & emptyLast;
        jumpable |= group.middles;
    }
    const int safe = threats > 1 ? 0 : (((threats == 1 ? landings : empty) & empty) - unsafe).size();
    const Set range = position.tigersInHand != 0 ? empty : tigerRange(board, position.tigers, empty);

    add(constant, 1);
    add(captured, position.captured);
    add(oneCaptureShort, flag(capturesNeeded == 1));
    add(hand, position.hand);
    add(tigerSteps, steps.size());
    add(tigerSlides, allSlides);
    add(stuckTigers, stuck);
    add(corneredTigers, cornered);
    add(tigerSpokes, spokes);
    add(huddledTigers, (beside & position.tigers).size());
    add(goatHangs, flag(threats > 0));
    add(fork, flag(threats > 1));
    add(shieldedGoats, (landings & goats).size());
    add(approachable, (goats & near).size());
    add(exposedGoats, (goats & open).size());
    add(shelteredGoats, (goats - jumpable).size());
    add(safePoints, std::min(safe, 4));
    add(noSafePoint, flag(safe == 0));
    add(unreachable, (empty - range).size());
    add(anyUnreachable, flag(empty != range));
    add(noRoomToSpare, flag(2 * position.hand > range.size()));
}

template <typename Set>
[[nodiscard]] Features countFeatures(const BoardGraph<Set>& board, const PositionOn<Set>& position,
                                     int capturesNeeded) {
    Features counts{};
    forEachFeature(board, position, capturesNeeded, [&](feature::Index index, int count) { counts[index] = count; });
    return counts;
}

} // namespace bagh
