#include "tests/engine/search/games.hpp"

#include "engine/game/notation.hpp"

#include <algorithm>
#include <set>

namespace bagh::test {
namespace {

/// Plain alpha-beta with no memory, on the referee's word alone.
Score forcedScore(Game& game, int ply, int lastPly, Score alpha, Score beta) {
    const MoveList moves = game.legalMoves();
    if (moves.empty()) return winner(game.ending()) ? lossIn(ply) : drawScore;
    if (ply == lastPly) return drawScore;
    for (const Move move : moves) {
        game.play(move);
        alpha = std::max(alpha, -forcedScore(game, ply + 1, lastPly, -beta, -alpha));
        game.undo();
        if (alpha >= beta) break;
    }
    return alpha;
}

Move wanderingMove(const Game& game, Random& random) {
    const MoveList moves = game.legalMoves();
    if (game.moves().size() >= 2 && random.below(4) != 0) {
        const Move own = game.moves()[game.moves().size() - 2];
        if (const Move back = Move::slide(own.to(), own.from()); moves.contains(back)) return back;
    }
    return random.pick(moves);
}

} // namespace

const std::vector<HouseRules>& drawRuleMixes() {
    static const std::vector<HouseRules> mixes{{.repetition = Repetition::draw},
                                               {.repetition = Repetition::forbid},
                                               {.repetition = Repetition::off},
                                               {.repetition = Repetition::draw, .quietLimit = 6},
                                               {.repetition = Repetition::forbid, .quietLimit = 5}};
    return mixes;
}

Game randomGame(const Rules& rules, Random& random) {
    for (;;) {
        Game game(rules, randomPosition(rules, random));
        for (std::uint64_t plies = random.below(10); plies > 0 && !game.isOver(); --plies)
            game.play(wanderingMove(game, random));
        if (!game.isOver()) return game;
    }
}

Report searchAfresh(const Game& game, const Limits& limits, const SearchOptions& options) {
    static Searcher searcher(1);
    searcher.clear();
    return searcher.search(game, limits, options);
}

Score forcedScore(Game& game, int plies) {
    return forcedScore(game, 0, plies, -infiniteScore, infiniteScore);
}

bool linesAreLegal(const Game& game, const Report& report) {
    std::set<std::string> firstMoves;
    for (const Line& line : report.lines) {
        if (line.moves.empty() || !firstMoves.insert(formatMove(game.board(), line.moves.front())).second) return false;
        Game played = game;
        for (const Move move : line.moves) {
            if (!played.legalMoves().contains(move)) return false;
            played.play(move);
        }
    }
    return !report.lines.empty();
}

std::string describe(const Game& game) {
    const Rules& rules = game.rules();
    return fmt::format("{}, repetition {}, quiet limit {}: {} moves {}", rules.variant().name,
                       repetitionNames[static_cast<std::size_t>(rules.repetition())], rules.quietLimit(),
                       formatFen(game.board(), game.positions().front()), formatMoves(game.board(), game.moves()));
}

} // namespace bagh::test
