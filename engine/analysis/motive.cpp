#include "engine/analysis/motive.hpp"

#include "engine/game/moves.hpp"

#include <algorithm>

namespace bagh {
namespace {

int tigerMoves(const Board& board, Position position) {
    position.side = Side::tigers;
    return countMoves(board, position);
}

Motive tigerMotive(const Rules& rules, Position position, Move move) {
    const Board& board = rules.board();
    const Position next = position.after(move);
    if (rules.targetReached(next)) return {Aim::lastCapture, PointSet::of(move.prey())};
    if (countMoves(board, next) == 0) return {Aim::blockade};
    if (move.isCapture()) return {Aim::capture, PointSet::of(move.prey())};
    if (canCapture(board, position)) return {Aim::refusal, hangingGoats(board, position)};
    if (const PointSet attacked = hangingGoats(board, next); attacked.any()) {
        if (hasSafeMove(board, next)) return {Aim::threat, attacked};
        return {attacked.size() > 1 ? Aim::fork : Aim::hunt, attacked};
    }
    return {tigerMoves(board, next) > tigerMoves(board, position) ? Aim::room : Aim::wait};
}

Motive goatMotive(const Board& board, Position position, Move move) {
    const Position next = position.after(move);
    if (countMoves(board, next) == 0) return {Aim::lastTrap, next.tigers};
    if (const PointSet hanging = hangingGoats(board, next); hanging.any())
        return {hasSafeMove(board, position) ? Aim::sacrifice : Aim::concede, hanging};
    if (const PointSet trapped = trappedTigers(board, next) - trappedTigers(board, position); trapped.any())
        return {Aim::trap, trapped};
    if (const PointSet saved = hangingGoats(board, position); saved.any()) return {Aim::rescue, saved};
    return {tigerMoves(board, next) < tigerMoves(board, position) ? Aim::squeeze : Aim::safe};
}

} // namespace

Motive motiveOf(const Rules& rules, Position position, Move move) {
    return position.side == Side::tigers ? tigerMotive(rules, position, move)
                                         : goatMotive(rules.board(), position, move);
}

bool hasSafeMove(const Board& board, Position position) {
    return std::ranges::any_of(generateMoves(board, position),
                               [&](Move move) { return !canCapture(board, position.after(move)); });
}

} // namespace bagh
