#include "engine/game/notation.hpp"
#include "tests/engine/search/games.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

/// All of a report but its time.
std::string gist(const Game& game, const Report& report) {
    std::string text =
        fmt::format("{} {} {} {}", report.depth, report.selectiveDepth, report.nodes, report.hashPermille);
    for (const Line& line : report.lines)
        text += fmt::format(" / {} {}", line.score, formatMoves(game.board(), line.moves));
    return text;
}

} // namespace

TEST_CASE("every report's lines are legal, distinct and in order, wherever the search is cut off") {
    Random random(5);
    for (const HouseRules& house : drawRuleMixes()) {
        for (const Variant& variant : Catalog::builtIn().variants()) {
            Searcher searcher(1);
            for (int i = 0; i < 6; ++i) {
                const Game game = randomGame(Rules(variant, house), random);
                INFO(describe(game));
                const int lines = i % 2 == 0 ? 1 : 1 + i;
                const auto check = [&](const Report& report) {
                    CHECK(linesAreLegal(game, report));
                    CHECK(report.lines.size() == std::min(static_cast<std::size_t>(lines), game.legalMoves().size()));
                    CHECK(std::ranges::is_sorted(report.lines, std::greater(), &Line::score));
                };
                searcher.search(game, {.nodes = random.below(20000)}, {.multiPv = lines}, {.onReport = check});
            }
        }
    }
}

TEST_CASE("a pass over several lines that is cut off leaves the lines of the pass before") {
    const Game game = gameOf("startpos moves c1 a5b4 d1");
    for (std::uint64_t nodes = 2000; nodes < 40000; nodes += 1777) {
        Report cut = searchAfresh(game, {.nodes = nodes}, {.multiPv = 4});
        const Report whole = searchAfresh(game, {.depth = cut.depth}, {.multiPv = 4});
        CHECK(gist(game, {.lines = cut.lines}) == gist(game, {.lines = whole.lines}));
    }
}

TEST_CASE("searchmoves confines the choice") {
    // The tigers would rather take the goat, which wins.
    const Game game = gameOf("TG2T/5/5/5/T3T t 15 4");
    CHECK(formatMove(game.board(), searchAfresh(game, {.depth = 4}).bestMove()) == "a5c5");

    const std::vector<Move> allowed{*parseMove(game, "a1b2"), *parseMove(game, "e1e2")};
    const Report report = searchAfresh(game, {.depth = 4, .searchMoves = allowed}, {.multiPv = everyLine});
    REQUIRE(report.lines.size() == 2);
    for (const Line& line : report.lines)
        CHECK(std::ranges::count(allowed, line.moves.front()) == 1);
}

TEST_CASE("a search to a depth or a node count is repeatable once the searcher is cleared") {
    Random random(6);
    Searcher used(1);
    for (const Variant& variant : Catalog::builtIn().variants()) {
        const Rules rules(variant);
        for (const Limits& limits : {Limits{.depth = 9}, Limits{.nodes = 30000}}) {
            const Game game = randomGame(rules, random);
            used.clear();
            used.search(game, {.nodes = 50000}, {.threads = 2});
            used.clear();
            CHECK(gist(game, used.search(game, limits)) == gist(game, Searcher(1).search(game, limits)));
        }
    }
}

TEST_CASE("a search keeps to its depth and its node count") {
    const Game game = gameOf("startpos");
    std::vector<int> depths;
    const auto note = [&](const Report& report) { depths.push_back(report.depth); };
    Searcher(1).search(game, {.depth = 5}, {}, {.onReport = note});
    CHECK(depths == std::vector{1, 2, 3, 4, 5});

    const std::uint64_t nodes = searchAfresh(game, {.nodes = 12345}).nodes;
    CHECK(nodes >= 12345);
    CHECK(nodes < 12345 + 200);
}

TEST_CASE("a search with nothing to spend, or stopped before it starts, still gives a move") {
    const Game game = gameOf("startpos moves c3");
    for (const Limits& limits : {Limits{.depth = 0}, Limits{.nodes = 0}, Limits{.moveTime = Milliseconds(0)},
                                 Limits{.clock = Clock{.remaining = Milliseconds(-5)}}}) {
        const Report report = searchAfresh(game, limits, {.threads = 2});
        CHECK(report.depth == 1);
        CHECK(linesAreLegal(game, report));
    }
    std::stop_source source; // NOLINT(misc-const-correctness): only some libraries let a const source stop
    source.request_stop();
    CHECK(linesAreLegal(game, Searcher(1).search(game, {}, {}, {.stop = source.get_token()})));
}

TEST_CASE("no time limit runs while pondering") {
    std::atomic<bool> pondering = true;
    const auto hitAtSix = [&](const Report& report) { pondering = report.depth < 6; };
    const Report report =
        Searcher(1).search(gameOf("startpos"), {.clock = Clock{}}, {}, {.pondering = &pondering, .onReport = hitAtSix});
    CHECK(report.depth == 6);
}

TEST_CASE("a finished game has a score and no move") {
    const Report lost = searchAfresh(gameOf("T3T/5/5/5/T3T g 15 5"), {.depth = 3});
    CHECK(lost.lines.front().score == lossIn(0));
    CHECK(!lost.bestMove());
    const Report drawn =
        searchAfresh(gameOf("startpos moves c3 a1a2", builtInRules("baghchal", {.quietLimit = 1})), {});
    CHECK(drawn.lines.front().score == drawScore);
    CHECK(!drawn.bestMove());
}

} // namespace bagh::test
