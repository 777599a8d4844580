#pragma once

#include "engine/search/move_order.hpp"
#include "engine/search/score.hpp"

#include <algorithm>
#include <bit>

namespace bagh {

/// What a selective search skips or shortens. There is no null move: zugzwang is how tigers get trapped.
struct Selectivity {
    int quiescencePlies; ///< past the horizon

    /// Up to this depth, a position that stands far enough above beta is taken to stay there.
    int standPatDepth;
    Score standPatBase;
    Score standPatPerPly;

    /// And one that stands this far below alpha, to stay below.
    Score hopelessBase;
    Score hopelessPerPly;

    int sacrificeDepth; ///< up to this depth, a move that hangs a goat is tried only to put off a forced loss
    int earlyMoves;     ///< this many quiet moves are tried at any depth, and the square of the depth more
    int unhashedDepth;  ///< from this depth on, a node with no move from the hash table loses a ply

    /// In sixteenths of a ply.
    int lateReduction;
    int sacrificeReduction;

    /// Whether a position's own score settles a null window at `beta`.
    [[nodiscard]] constexpr bool stands(Score standing, Score beta, int depth) const {
        return standing - standPatBase - (standPatPerPly * depth) >= beta ||
               standing + hopelessBase + (hopelessPerPly * depth) < beta;
    }

    /// Whether a move that comes `order`th can go unsearched, once another has avoided a forced loss.
    [[nodiscard]] constexpr bool skips(MoveKind kind, int depth, int order) const {
        if (kind == MoveKind::sacrifice && depth <= sacrificeDepth) return true;
        return kind <= MoveKind::quiet && order >= earlyMoves + (depth * depth);
    }

    /// The plies to take off the first look at a move.
    [[nodiscard]] constexpr int reduction(MoveKind kind, int depth, int order, int merit, bool principal) const {
        if (order == 0 || depth < 3 || kind == MoveKind::capture) return 0;
        const auto magnitude = [](int n) { return static_cast<int>(std::bit_width(static_cast<unsigned>(n))); };
        int sixteenths = (lateReduction * magnitude(depth) * magnitude(order)) - (merit / 512);
        if (kind == MoveKind::sacrifice) sixteenths += sacrificeReduction;
        if (principal) sixteenths -= 16;
        return std::clamp(sixteenths / 16, 0, depth - 2);
    }
};

inline constexpr Selectivity handMadeSelectivity{
    .quiescencePlies = 2,
    .standPatDepth = 5,
    .standPatBase = 0,
    .standPatPerPly = 40,
    .hopelessBase = infiniteScore,
    .hopelessPerPly = 0,
    .sacrificeDepth = 2,
    .earlyMoves = 3,
    .unhashedDepth = 4,
    .lateReduction = 3,
    .sacrificeReduction = 16,
};

/// A network knows what a capture or a threat is worth, and does better with no quiescence at all.
inline constexpr Selectivity learnedSelectivity{
    .quiescencePlies = 0,
    .standPatDepth = 12,
    .standPatBase = 140,
    .standPatPerPly = 100,
    .hopelessBase = 180,
    .hopelessPerPly = 70,
    .sacrificeDepth = 0,
    .earlyMoves = 3,
    .unhashedDepth = 4,
    .lateReduction = 5,
    .sacrificeReduction = 0,
};

/// Under the ban its scores have a scale of their own, and no position is given up for hopeless.
inline constexpr Selectivity banSelectivity = [] {
    Selectivity own = learnedSelectivity;
    own.standPatBase = 90;
    own.standPatPerPly = 65;
    own.hopelessBase = infiniteScore;
    return own;
}();

[[nodiscard]] constexpr int historyBonus(int depth) {
    return std::min(24 * depth * depth, 1600);
}

} // namespace bagh
