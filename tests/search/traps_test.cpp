#include "engine/tables/solver/solver.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tests/search/games.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// A small game that is drawn.
const Rules& drawnGame() {
    static const Rules rules = builtInRules("lenchoa", {.goats = 4, .captures = 2});
    return rules;
}

SearchOptions perfectPlay(bool traps) {
    static const TempFolder folder;
    static const auto tables = [] {
        REQUIRE(solve(drawnGame(), folder.path("tables"), {}));
        return *Tables::open(folder.path("tables"), drawnGame());
    }();
    return {.tables = tables, .traps = traps};
}

/// The games out of 40 in which level 2 gives the draw away.
int victims(const SearchOptions& options) {
    Searcher searcher(1);
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Side engine = seed % 2 == 0 ? Side::goats : Side::tigers;
        Game game(drawnGame());
        const auto verdict = [&] { return options.tables->probe(game.position())->verdict; };
        while (!game.isOver() && game.moves().size() < 16 && verdict() == Verdict::draw) {
            const bool own = game.position().side == engine;
            game.play(searcher.search(game, {.depth = 3}, own ? options : SearchOptions{.level = 2, .seed = seed})
                          .bestMove());
            if (own) CHECK(verdict() == Verdict::draw);
        }
        count += verdict() == Verdict::win ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("traps never cost value, and a search to a limit of work sets the same ones") {
    const SearchOptions options = perfectPlay(true);
    Random random(1);
    int changed = 0;
    for (int i = 0; i < 60; ++i) {
        const Game game(drawnGame(), randomPosition(drawnGame(), random));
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
    REQUIRE(perfectPlay(true).tables->probe(drawnGame().start())->verdict == Verdict::draw);
    CHECK(victims(perfectPlay(true)) > victims(perfectPlay(false)));
}

TEST_CASE("a stop before the first trap still gets a sound move") {
    std::stop_source stop;
    stop.request_stop();
    const Game game(drawnGame());
    const Report report = Searcher(1).search(game, {}, perfectPlay(true), {.stop = stop.get_token()});
    CHECK(perfectPlay(true).tables->probe(game.position().after(report.bestMove()))->verdict == Verdict::draw);
}

} // namespace bagh::test
