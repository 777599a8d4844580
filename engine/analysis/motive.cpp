#include "engine/analysis/motive.hpp"

#include "engine/game/moves.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// Of the tigers on the board.
int tigerMoves(const Rules& rules, Position position) {
    position.side = Side::tigers;
    position.tigersInHand = 0;
    return countMoves(rules, position);
}

Motive tigerMotive(const Rules& rules, Position position, Move move) {
    const Board& board = rules.board();
    const Position next = position.after(move);
    if (rules.targetReached(next)) return {Aim::lastCapture, move.taken()};
    if (!canMove(board, next)) return {Aim::blockade};
    if (move.isCapture()) return {Aim::capture, move.taken()};
    if (canCapture(board, position)) return {Aim::refusal, hangingGoats(board, position)};
    if (const PointSet attacked = hangingGoats(board, next); attacked.any()) {
        if (hasSafeMove(rules, next)) return {Aim::threat, attacked};
        return {attacked.size() > 1 ? Aim::fork : Aim::hunt, attacked};
    }
    return {tigerMoves(rules, next) > tigerMoves(rules, position) ? Aim::room : Aim::wait};
}

Motive goatMotive(const Rules& rules, Position position, Move move) {
    const Board& board = rules.board();
    const Position next = position.after(move);
    if (!canMove(board, next)) return {Aim::lastTrap, next.tigers};
    if (const PointSet hanging = hangingGoats(board, next); hanging.any())
        return {hasSafeMove(rules, position) ? Aim::sacrifice : Aim::concede, hanging};
    if (const PointSet trapped = trappedTigers(board, next) - trappedTigers(board, position); trapped.any())
        return {Aim::trap, trapped};
    if (const PointSet saved = hangingGoats(board, position); saved.any()) return {Aim::rescue, saved};
    return {tigerMoves(rules, next) < tigerMoves(rules, position) ? Aim::squeeze : Aim::safe};
}

} // namespace

Motive motiveOf(const Rules& rules, Position position, Move move) {
    return position.side == Side::tigers ? tigerMotive(rules, position, move) : goatMotive(rules, position, move);
}

bool hasSafeMove(const Rules& rules, Position position) {
    return std::ranges::any_of(generateMoves(rules, position),
                               [&](Move move) { return !canCapture(rules.board(), position.after(move)); });
}

} // namespace bagh
