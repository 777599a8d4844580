#include "engine/game/perft.hpp"

#include "engine/game/moves.hpp"

namespace bagh {
namespace {

/// The last ply is counted in bulk: its moves are generated as sets, and not made.
std::uint64_t countLastPly(const Rules& rules, Position position) {
    return rules.targetReached(position) ? 0 : static_cast<std::uint64_t>(countMoves(rules.board(), position));
}

std::uint64_t countLeaves(const Rules& rules, Position position, int depth, const std::stop_token& stop) {
    if (rules.targetReached(position) || (depth > 3 && stop.stop_requested())) return 0;
    std::uint64_t leaves = 0;
    if (depth == 2) {
        forEachMove(rules.board(), position, [&](Move move) { leaves += countLastPly(rules, position.after(move)); });
    } else {
        for (const Move move : generateMoves(rules.board(), position))
            leaves += countLeaves(rules, position.after(move), depth - 1, stop);
    }
    return leaves;
}

} // namespace

std::optional<std::uint64_t> perft(const Rules& rules, Position position, int depth, const std::stop_token& stop) {
    if (depth <= 0) return 1;
    const std::uint64_t leaves = depth == 1 ? countLastPly(rules, position) : countLeaves(rules, position, depth, stop);
    if (stop.stop_requested()) return std::nullopt;
    return leaves;
}

} // namespace bagh
