#include "tools/play/lobby/phrase.hpp"

#include "engine/game/chains.hpp"
#include "engine/game/move_fault.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"

namespace bagh {
namespace {

/// Each name of a point ends in a run of digits.
int pointsNamedIn(std::string_view text) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos; ++count)
        at = text.find_first_not_of("0123456789", at);
    return count;
}

} // namespace

Refusal Refusal::over(std::string_view code, const Error& fault) {
    const auto& [cause, subject, line] = fault.cause;
    return Refusal(code, {{"detail", fault.message},
                          {"cause", std::string(cause.empty() ? "form" : cause)},
                          {"text", subject},
                          {"line", line == 0 ? "" : std::to_string(line)}});
}

std::string spellMove(const Board& board, Move move) {
    return joined(routeOf(board, move), move.isCapture() ? "x" : "-", [&](Point point) { return board.name(point); });
}

Move legalMove(const Game& game, std::string_view text) {
    const std::string typed = joined(splitWords(text), "", toLower);
    const Result<Move> parsed = parseMove(game, typed);
    if (parsed) return *parsed;
    if (game.rules().hasChains() && pointsNamedIn(typed) > 2)
        throw Refusal::over("bad_chain", parsed.error().because({"move", excerpt(text, 40)}));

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
