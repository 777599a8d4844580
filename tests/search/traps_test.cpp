#include "tests/harness/solved.hpp"
#include "tests/search/games.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

const Rules& lenChoa() {
    static const Rules rules = builtInRules("lenchoa");
    return rules;
}

SearchOptions perfectPlay(bool traps) {
    static const auto tables = *Tables::open(solvedFolder("lenchoa"), lenChoa());
    return {.tables = tables, .traps = traps};
}

Verdict verdictOf(const Game& game) {
    return perfectPlay(false).tables->probe(game.position())->verdict;
}

Game drawnGame(Random& random) {
    for (;;)
        if (Game game(lenChoa(), randomPosition(lenChoa(), random)); verdictOf(game) == Verdict::draw) return game;
}

/// The games, of 100 from drawn positions, in which level 3 gives the draw away.
int victims(const SearchOptions& options) {
    Searcher searcher(1);
    Random random(2);
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Game game = drawnGame(random);
        while (!game.isOver() && game.moves().size() < 10 && verdictOf(game) == Verdict::draw) {
            const bool own = game.moves().size() % 2 == 0;
            const SearchOptions player = own ? options : SearchOptions{.level = 3, .seed = seed};
            game.play(searcher.search(game, {.depth = 3}, player).bestMove());
            if (own) CHECK(verdictOf(game) == Verdict::draw);
        }
        count += verdictOf(game) == Verdict::win ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("traps never cost value, and a search to a limit of work sets the same ones") {
    const SearchOptions options = perfectPlay(true);
    Random random(1);
    int changed = 0;
    for (int i = 0; i < 60; ++i) {
        const Game game(lenChoa(), randomPosition(lenChoa(), random));
        if (game.isOver()) continue;
        INFO(describe(game));
        const Report report = searchAfresh(game, {.nodes = 4000}, options);
        CHECK(linesAreLegal(game, report));
        CHECK(report.nodes <= 4100);
        CHECK(report.lines.front().exact == *options.tables->probe(game.position()));
        CHECK(options.tables->probe(game.position().after(report.bestMove()))->beforeMove().verdict ==
              options.tables->probe(game.position())->verdict);
        CHECK(searchAfresh(game, {.nodes = 4000}, options).bestMove() == report.bestMove());
        changed += searchAfresh(game, {.nodes = 4000}, perfectPlay(false)).bestMove() != report.bestMove() ? 1 : 0;
    }
    CHECK(changed > 0);
}

TEST_CASE("traps catch a weak player more often") {
    CHECK(victims(perfectPlay(true)) > victims(perfectPlay(false)));
}

TEST_CASE("a stop before the first trap still gets a sound move") {
    std::stop_source stop;
    stop.request_stop();
    Random random(3);
    const Game game = drawnGame(random);
    const Report report = Searcher(1).search(game, {}, perfectPlay(true), {.stop = stop.get_token()});
    CHECK(perfectPlay(true).tables->probe(game.position().after(report.bestMove()))->verdict == Verdict::draw);
}

} // namespace bagh::test
