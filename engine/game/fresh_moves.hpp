#pragma once

#include "engine/game/moves.hpp"
#include "engine/game/trail.hpp"

namespace bagh {

/// Whether the side to move has a move that the ban on repetition allows. The `trail` ends in `position`.
template <typename Set>
[[nodiscard]] inline bool hasFreshMove(const BoardGraph<Set>& board, const PositionOn<Set>& position,
                                       const Trail& trail) {
    if (!position.isSliding()) return canMove(board, position);
    const Set empty = emptyPoints(board, position);
    const bool tigers = position.side == Side::tigers;
    for (const Point from : (tigers ? position.tigers : position.goats) & board.neighbours(empty))
        for (const Point to : board.neighbours(from) & empty)
            if (!trail.hasStood(position.after(MoveOn<Set>::jump(from, from, to)))) return true;
    return tigers && canCapture(board, position);
}

} // namespace bagh
