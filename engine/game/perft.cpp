#include "engine/game/perft.hpp"

#include "engine/game/moves.hpp"

namespace bagh {
namespace {

/// The last ply is counted in bulk: its moves are generated as sets, and not made.
template <typename Set>
std::uint64_t countLastPly(const Rules& rules, PositionOn<Set> position) {
    return rules.targetReached(position) ? 0 : static_cast<std::uint64_t>(countMoves(rules, position));
}

template <typename Set>
std::uint64_t countLeaves(const Rules& rules, PositionOn<Set> position, int depth, const std::stop_token& stop) {
    if (rules.targetReached(position) || (depth > 3 && stop.stop_requested())) return 0;
    std::uint64_t leaves = 0;
    if (depth == 2) {
        forEachMove(rules, position, [&](MoveOn<Set> move) { leaves += countLastPly(rules, position.after(move)); });
    } else {
        for (const MoveOn<Set> move : generateMoves(rules, position))
            leaves += countLeaves(rules, position.after(move), depth - 1, stop);
    }
    return leaves;
}

} // namespace

std::optional<std::uint64_t> perft(const Rules& rules, Position position, int depth, const std::stop_token& stop) {
    if (depth <= 1) return depth == 1 ? countLastPly(rules, position) : 1;
    const std::uint64_t leaves = rules.isNarrowFrom(position)
                                     ? countLeaves(rules, recast<NarrowSet>(position), depth, stop)
                                     : countLeaves(rules, position, depth, stop);
    if (stop.stop_requested()) return std::nullopt;
    return leaves;
}

} // namespace bagh
