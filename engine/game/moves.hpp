#pragma once

#include "engine/game/board.hpp"
#include "engine/game/move.hpp"
#include "engine/game/position.hpp"
#include "engine/game/rules.hpp"

namespace bagh {

[[nodiscard]] inline PointSet emptyPoints(const Board& board, Position position) {
    return board.points() - position.occupied();
}

/// Where the tiger on `from` can slide or jump to.
[[nodiscard]] inline PointSet tigerTargets(const Board& board, Point from, PointSet goats, PointSet empty) {
    return (board.neighbours(from) | board.landings(from, goats)) & empty;
}

/// Calls `visit(from, targets)` for each piece of the side to move. The goats must have none in hand.
template <typename Visit>
inline void forEachPiece(const Board& board, Position position, Visit visit) {
    const PointSet empty = emptyPoints(board, position);
    if (position.side == Side::tigers) {
        for (const Point from : position.tigers)
            visit(from, tigerTargets(board, from, position.goats, empty));
    } else {
        for (const Point from : (position.goats & board.neighbours(empty)))
            visit(from, board.neighbours(from) & empty);
    }
}

[[nodiscard]] inline bool isPlacing(Position position) {
    return position.side == Side::goats && !position.isSliding();
}

/// Calls `visit(move)` for each move of the side to move, with no regard to the capture target or to history.
template <typename Visit>
inline void forEachMove(const Board& board, Position position, Visit visit) {
    if (isPlacing(position)) {
        for (const Point to : emptyPoints(board, position))
            visit(Move::place(to));
    } else {
        forEachPiece(board, position, [&](Point from, PointSet targets) {
            for (const Point to : targets)
                visit(Move::jump(from, board.between(from, to), to));
        });
    }
}

/// The moves of `forEachMove`, as a list.
[[nodiscard]] inline MoveList generateMoves(const Board& board, Position position) {
    MoveList moves;
    forEachMove(board, position, [&](Move move) { moves.push(move); });
    return moves;
}

/// The size of `generateMoves`, without listing them.
[[nodiscard]] inline int countMoves(const Board& board, Position position) {
    if (isPlacing(position)) return emptyPoints(board, position).size();
    int count = 0;
    forEachPiece(board, position, [&](Point, PointSet targets) { count += targets.size(); });
    return count;
}

/// The points that a tiger on one of `from` could jump over to land on one of `to`, were a goat there.
[[nodiscard]] inline PointSet pointsBetween(const Board& board, PointSet from, PointSet to) {
    PointSet middles;
    for (const JumpGroup& group : board.jumpGroups()) {
        middles |= group.middles & ((from.shifted(group.fromFirst) & to.shifted(group.fromLast)) |
                                    (to.shifted(group.fromFirst) & from.shifted(group.fromLast)));
    }
    return middles;
}

/// The goats that a tiger could capture if it were the tigers' turn.
[[nodiscard]] inline PointSet hangingGoats(const Board& board, Position position) {
    return position.goats & pointsBetween(board, position.tigers, emptyPoints(board, position));
}

/// The points on which a tiger could land with a capture if it were the tigers' turn.
[[nodiscard]] inline PointSet captureLandings(const Board& board, Position position) {
    PointSet landings;
    for (const Point tiger : position.tigers)
        landings |= board.landings(tiger, position.goats);
    return landings - position.occupied();
}

[[nodiscard]] inline bool canCapture(const Board& board, Position position) {
    return captureLandings(board, position).any();
}

/// The points on which a goat can be placed so that no goat hangs.
[[nodiscard]] inline PointSet safePlacements(const Board& board, Position position) {
    const PointSet empty = emptyPoints(board, position);
    const PointSet landings = captureLandings(board, position);
    if (landings.size() > 1) return {};
    return (landings.any() ? landings : empty) - pointsBetween(board, position.tigers, empty);
}

/// The tigers that could not move if it were their turn.
[[nodiscard]] inline PointSet trappedTigers(const Board& board, Position position) {
    PointSet trapped;
    for (const Point tiger : position.tigers)
        if (tigerTargets(board, tiger, position.goats, emptyPoints(board, position)).empty())
            trapped |= PointSet::of(tiger);
    return trapped;
}

/// Whether the position ends a game whatever led to it: by captures, or because the side to move has no move.
[[nodiscard]] inline bool isFinal(const Rules& rules, Position position) {
    return rules.targetReached(position) || countMoves(rules.board(), position) == 0;
}

} // namespace bagh
