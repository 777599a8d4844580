#include "engine/analysis/advice.hpp"

namespace bagh {

std::vector<Opinion> weighMoves(const Game& game, Searcher& searcher, const Limits& limits, const SearchOptions& aids,
                                const std::stop_token& stop) {
    if (game.isOver()) return {};
    searcher.clear();
    Report report = searcher.search(
        game, limits,
        {.multiPv = everyLine, .tables = aids.tables, .networks = aids.networks, .movesOnly = aids.movesOnly},
        {.stop = stop});

    std::vector<Opinion> opinions;
    Game ahead = game;
    for (Line& line : report.lines) {
        ahead.play(line.moves.front());
        if (ahead.isOver()) line.exact = winner(ahead.ending()) ? Value{Verdict::win, 1} : Value{};
        ahead.undo();
        const Chances chances = report.chances(line);
        opinions.push_back({line.moves.front(), line.exact.value_or(Value{chances.verdict()}), chances,
                            line.exact.has_value(), line.score, line.moves});
    }
    return opinions;
}

} // namespace bagh
