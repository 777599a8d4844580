#include "engine/eval/evaluation.hpp"

#include "engine/game/moves.hpp"

namespace bagh {

int Evaluator::evaluate(Position position) const {
    const Board& board = rules_.board();
    const PointSet empty = emptyPoints(board, position);
    int forTigers = 100 * position.captured;
    for (const Point tiger : position.tigers) {
        const int moves = tigerTargets(board, tiger, position.goats, empty).size();
        forTigers += moves == 0 ? -30 : 3 * moves;
    }
    forTigers += 8 * (position.goats & pointsBetween(board, empty, empty)).size();
    forTigers -= 15 * (empty - board.neighbours(empty | position.tigers)).size() + 30;
    return position.side == Side::tigers ? forTigers : -forTigers;
}

} // namespace bagh
