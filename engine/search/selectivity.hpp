#pragma once

#include "engine/search/move_order.hpp"
#include "engine/search/score.hpp"

#include <algorithm>
#include <bit>

/// What a selective search skips or shortens. There is no null move: zugzwang is how tigers get trapped.
namespace bagh::selectivity {

/// Quiescence stops this many plies past the horizon.
inline constexpr int quiescencePlies = 8;

/// Near the horizon, a quiet position this far above beta for each ply of depth is taken to stay there.
inline constexpr int standPatDepth = 5;
inline constexpr Score standPatMargin = 40;

/// A node with no move from the hash table is searched one ply less from this depth on.
inline constexpr int unhashedDepth = 4;

[[nodiscard]] constexpr int historyBonus(int depth) {
    return std::min(24 * depth * depth, 1600);
}

/// Whether a move that comes `order`th can go unsearched, once another has avoided a forced loss.
[[nodiscard]] constexpr bool skips(MoveKind kind, int depth, int order) {
    if (kind == MoveKind::sacrifice) return depth <= 2;
    return kind == MoveKind::quiet && order >= 3 + (depth * depth);
}

/// The plies to take off the first look at a move.
[[nodiscard]] constexpr int reduction(MoveKind kind, int depth, int order, int merit, bool principal) {
    if (order == 0 || depth < 3 || kind == MoveKind::capture) return 0;
    const auto magnitude = [](int n) { return static_cast<int>(std::bit_width(static_cast<unsigned>(n))); };
    int sixteenths = (3 * magnitude(depth) * magnitude(order)) - (merit / 512);
    if (kind == MoveKind::sacrifice) sixteenths += 16;
    if (principal) sixteenths -= 16;
    return std::clamp(sixteenths / 16, 0, depth - 2);
}

} // namespace bagh::selectivity
