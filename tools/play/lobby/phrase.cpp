#include "tools/play/lobby/phrase.hpp"

#include "engine/game/move_fault.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"

namespace bagh {

std::string spellMove(const Board& board, Move move) {
    if (move.isPlacement()) return board.name(move.to());
    return board.name(move.from()) + (move.isCapture() ? 'x' : '-') + board.name(move.to());
}

Move legalMove(const Game& game, std::string_view text) {
    const std::string typed = joined(splitWords(text), "", toLower);
    if (const auto move = parseMove(game, typed)) return *move;

    const Board& board = game.board();
    for (const Point from : board.points()) {
        for (const Point to : board.points()) {
            const Move move = from == to ? Move::place(to) : Move::jump(from, board.between(from, to), to);
            const auto isJoinedBy = [&](char mark) { return typed == board.name(from) + mark + board.name(to); };
            if (typed == formatMove(board, move) || (from != to && (isJoinedBy('-') || isJoinedBy('x'))))
                throw Refusal(faultCode(moveFault(game, move)),
                              {{"from", board.name(from)}, {"to", board.name(to)}, {"over", board.name(move.prey())}});
        }
    }
    throw Refusal("not_a_move", {{"text", excerpt(text, 40)}});
}

Phrase motivePhrase(const Rules& rules, Position position, Move move) {
    const auto [aim, points] = motiveOf(rules, position, move);
    const std::string names = joined(points, ", ", [&](Point point) { return rules.board().name(point); });
    return {"motive." + std::string(aimNames[static_cast<std::size_t>(aim)]),
            {{"move", spellMove(rules.board(), move)}, {"points", names}, {"count", std::to_string(points.size())}}};
}

} // namespace bagh
