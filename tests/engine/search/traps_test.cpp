#include "engine/search/traps.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tests/engine/search/games.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// Small enough to solve at once, and large enough to go wrong in.
const Rules& smallGame() {
    static const Rules rules(*Catalog::parse(R"([small]
points = a4 b4 c4 d4 / a3 b3 c3 d3 / a2 b2 c2 d2 / a1 b1 c1 d1
lines = a4 b4 c4 d4, a3 b3 c3 d3, a2 b2 c2 d2, a1 b1 c1 d1, a1 a2 a3 a4, b1 b2 b3 b4, c1 c2 c3 c4, d1 d2 d3 d4
tigers = a1 d4
goats = 10
captures = 3
)")
                                  ->find("small"));
    return rules;
}

SearchOptions perfectPlay(bool traps) {
    static const TempFolder folder;
    static const auto tables = [] {
        REQUIRE(solve(smallGame(), folder.path(), {}));
        return *Tables::open(folder.path(), smallGame());
    }();
    return {.tables = tables, .traps = traps};
}

Verdict verdictOf(const Game& game) {
    return perfectPlay(false).tables->probe(game.position())->verdict;
}

Game drawnGame(Random& random) {
    for (;;)
        if (Game game(smallGame(), randomPosition(smallGame(), random)); verdictOf(game) == Verdict::draw) return game;
}

constexpr std::uint64_t shortSearch = 50;

/// Whether a short search answers the move with a losing one.
bool snares(Game game, Move move) {
    game.play(move);
    if (game.isOver()) return false;
    game.play(searchAfresh(game, {.nodes = shortSearch}).bestMove());
    return verdictOf(game) == Verdict::win;
}

} // namespace

TEST_CASE("traps never cost value, and a search to a limit of work sets the same ones") {
    const SearchOptions options = perfectPlay(true);
    Random random(1);
    int changed = 0;
    for (int i = 0; i < 60; ++i) {
        const Game game(smallGame(), randomPosition(smallGame(), random));
        if (game.isOver()) continue;
        INFO(describe(game));
        const Report report = searchAfresh(game, {.nodes = 4000}, options);
        CHECK(linesAreLegal(game, report));
        CHECK(report.nodes <= 4100);
        CHECK(report.lines.front().exact);
        CHECK(options.tables->probe(game.position().after(report.bestMove()))->beforeMove().verdict ==
              options.tables->probe(game.position())->verdict);
        CHECK(searchAfresh(game, {.nodes = 4000}, options).bestMove() == report.bestMove());
        changed += searchAfresh(game, {.nodes = 4000}, perfectPlay(false)).bestMove() != report.bestMove() ? 1 : 0;
    }
    CHECK(changed > 0);
}

TEST_CASE("a move that has caught the stand-in catches another short search far more often than the rest") {
    std::array<int, 2> moves{};
    std::array<int, 2> catches{};
    Random random(2);
    HashTable table(1);
    for (int i = 0; i < 400; ++i) {
        const Game game = drawnGame(random);
        if (game.isOver()) continue;
        TableGuide guide(game, perfectPlay(true).tables.get());
        std::vector<RootMove> equals;
        for (const Move move : game.legalMoves())
            equals.push_back({.line = {.moves = {move}}});
        guide.rank(equals);
        std::erase_if(equals, [best = equals.front().rank](const RootMove& root) { return root.rank != best; });

        const SearchControl control;
        NodeTotal total = 0;
        Watch watch(control, 10000, std::nullopt, Watch::Time::now(), total);
        const SearchPlan plan{game, Width::selective, {}, table, guide};
        const auto trap = TrapFinder(plan, watch, shortSearch).find(equals);
        ++moves[trap ? 1 : 0];
        catches[trap ? 1 : 0] += snares(game, equals[trap.value_or(0)].move()) ? 1 : 0;
    }
    CHECK(catches[1] >= 5);
    CHECK(catches[1] * moves[0] > 10 * catches[0] * moves[1]);
}

TEST_CASE("a stop before the first trap still gets a sound move") {
    std::stop_source stop; // NOLINT(misc-const-correctness): only some libraries let a constant one stop
    stop.request_stop();
    Random random(3);
    const Game game = drawnGame(random);
    const Report report = Searcher(1).search(game, {}, perfectPlay(true), {.stop = stop.get_token()});
    CHECK(perfectPlay(true).tables->probe(game.position().after(report.bestMove()))->verdict == Verdict::draw);
}

} // namespace bagh::test
