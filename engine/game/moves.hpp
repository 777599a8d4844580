#pragma once

#include "engine/game/chains.hpp"
#include "engine/game/move_list.hpp"
#include "engine/game/position.hpp"
#include "engine/game/rules.hpp"

namespace bagh {

template <typename Set>
[[nodiscard]] inline Set emptyPoints(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    return board.points() - position.occupied();
}

/// The tigers that may jump: none, while one is in hand.
template <typename Set>
[[nodiscard]] inline Set hunters(const PositionOn<Set>& position) {
    return position.tigersInHand == 0 ? position.tigers : Set();
}

/// The points that a tiger on one of `from` could jump over to land on one of `to`, were a goat there.
template <typename Set>
[[nodiscard]] inline Set pointsBetween(const BoardGraph<Set>& board, Set from, Set to) {
    Set middles;
    for (const JumpGroup<Set>& group : board.jumpGroups()) {
        middles |= group.middles & ((from.shifted(group.fromFirst) & to.shifted(group.fromLast)) |
                                    (to.shifted(group.fromFirst) & from.shifted(group.fromLast)));
    }
    return middles;
}

/// The goats that a tiger could capture with its first jump if it were the tigers' turn.
template <typename Set>
[[nodiscard]] inline Set hangingGoats(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    return position.goats & pointsBetween(board, hunters(position), emptyPoints(board, position));
}

/// The points on which those jumps would land.
template <typename Set>
[[nodiscard]] inline Set captureLandings(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    Set landings;
    for (const Point tiger : hunters(position))
        landings |= board.landings(tiger, position.goats);
    return landings - position.occupied();
}

template <typename Set>
[[nodiscard]] inline bool canCapture(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    return captureLandings(board, position).any();
}

/// The points on which a goat can be placed so that no goat hangs.
template <typename Set>
[[nodiscard]] inline Set safePlacements(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    const Set empty = emptyPoints(board, position);
    const Set landings = captureLandings(board, position);
    if (landings.size() > 1) return {};
    return (landings.any() ? landings : empty) - pointsBetween(board, hunters(position), empty);
}

/// Where the tiger on `from` can slide or jump to.
template <typename Set>
[[nodiscard]] inline Set tigerTargets(const BoardGraph<Set>& board, Point from, Set goats, Set empty) {
    return (board.neighbours(from) | board.landings(from, goats)) & empty;
}

/// The tigers that could not move if it were their turn.
[[nodiscard]] inline PointSet trappedTigers(const Board& board, const Position& position) {
    PointSet trapped;
    for (const Point tiger : position.tigers)
        if (tigerTargets(board, tiger, position.goats, emptyPoints(board, position)).empty())
            trapped |= PointSet::of(tiger);
    return trapped;
}

/// Calls `visit(from, targets)` for each piece of the side to move, which must have none in hand.
template <typename Set, typename Visit>
inline void forEachPiece(const BoardGraph<Set>& board, const PositionOn<Set>& position, Visit visit) {
    const Set empty = emptyPoints(board, position);
    if (position.side == Side::tigers) {
        for (const Point from : position.tigers)
            visit(from, tigerTargets(board, from, position.goats, empty));
    } else {
        for (const Point from : (position.goats & board.neighbours(empty)))
            visit(from, board.neighbours(from) & empty);
    }
}

/// Whether the side to move may have a chain among its moves.
template <typename Set>
[[nodiscard]] inline bool mayChain(const Rules& rules, const PositionOn<Set>& position) {
    if constexpr (isNarrow<Set>)
        return false;
    else
        return rules.hasChains() && position.side == Side::tigers && canCapture(rules.board(), position);
}

/// The captures that the tigers would have if it were their turn.
template <typename Set>
[[nodiscard]] inline MoveListOn<Set> generateCaptures(const Rules& rules, const PositionOn<Set>& position) {
    if constexpr (!isNarrow<Set>)
        if (rules.hasChains() && hunters(position).any()) return listChains(rules.board(), position);
    const BoardGraph<Set>& board = rules.graph<Set>();
    MoveListOn<Set> captures;
    for (const Point from : hunters(position))
        for (const Point to : board.landings(from, position.goats) - position.occupied())
            captures.push(MoveOn<Set>::jump(from, board.between(from, to), to));
    return captures;
}

/// Calls `visit(move)` for each move of the side to move, with no regard to the capture target or to history.
template <typename Set, typename Visit>
inline void forEachMove(const Rules& rules, const PositionOn<Set>& position, Visit visit) {
    const BoardGraph<Set>& board = rules.graph<Set>();
    if (position.isPlacing()) {
        for (const Point to : emptyPoints(board, position))
            visit(MoveOn<Set>::place(to));
        return;
    }
    const bool chains = mayChain(rules, position);
    forEachPiece(board, position, [&](Point from, Set targets) {
        for (const Point to : chains ? targets& board.neighbours(from) : targets)
            visit(MoveOn<Set>::jump(from, board.between(from, to), to));
    });
    if (chains)
        for (const MoveOn<Set> chain : generateCaptures(rules, position))
            visit(chain);
}

/// The moves of `forEachMove`, as a list.
template <typename Set>
[[nodiscard]] inline MoveListOn<Set> generateMoves(const Rules& rules, const PositionOn<Set>& position) {
    MoveListOn<Set> moves;
    forEachMove(rules, position, [&](MoveOn<Set> move) { moves.push(move); });
    return moves;
}

/// The size of `generateMoves`, mostly without listing them.
template <typename Set>
[[nodiscard]] inline int countMoves(const Rules& rules, const PositionOn<Set>& position) {
    if (position.isPlacing()) return emptyPoints(rules.graph<Set>(), position).size();
    if (mayChain(rules, position)) return static_cast<int>(generateMoves(rules, position).size());
    int count = 0;
    forEachPiece(rules.graph<Set>(), position, [&](Point, Set targets) { count += targets.size(); });
    return count;
}

/// Whether the side to move has any of those moves.
template <typename Set>
[[nodiscard]] inline bool canMove(const BoardGraph<Set>& board, const PositionOn<Set>& position) {
    const Set empty = emptyPoints(board, position);
    if (position.isPlacing()) return empty.any();
    if (position.side == Side::goats) return (board.neighbours(position.goats) & empty).any();
    return (board.neighbours(position.tigers) & empty).any() || canCapture(board, position);
}

/// Whether the position ends a game whatever led to it: by captures, or because the side to move has no move.
template <typename Set>
[[nodiscard]] inline bool isFinal(const Rules& rules, const PositionOn<Set>& position) {
    return rules.targetReached(position) || !canMove(rules.graph<Set>(), position);
}

} // namespace bagh
