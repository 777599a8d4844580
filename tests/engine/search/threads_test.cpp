#include "engine/search/helper_threads.hpp"
#include "tests/engine/search/games.hpp"
#include "tests/harness/process.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace bagh::test {

TEST_CASE("a parallel search reports legal lines from the calling thread, and keeps to its depth") {
    Random random(7);
    for (const HouseRules& house : drawRuleMixes()) {
        for (const Variant& variant : Catalog::builtIn().variants()) {
            const Game game = randomGame(Rules(variant, house), random);
            INFO(describe(game));
            const std::thread::id caller = std::this_thread::get_id();
            Report last;
            const auto check = [&](const Report& report) {
                CHECK(std::this_thread::get_id() == caller);
                CHECK(linesAreLegal(game, report));
                CHECK(report.depth > last.depth);
                CHECK(report.nodes >= last.nodes);
                last = report;
            };
            CHECK(Searcher(1).search(game, {.depth = 9}, {.multiPv = 2, .threads = 3}, {.onReport = check}).depth == 9);
        }
    }
}

TEST_CASE("a parallel search finds the same mates") {
    Random random(8);
    int mates = 0;
    for (int i = 0; i < 100; ++i) {
        Game game = randomGame(builtInRules("lenchoa"), random);
        INFO(describe(game));
        const Score truth = forcedScore(game, 7);
        const Score found = searchAfresh(game, {.mate = 4}, {.threads = 4}).lines.front().score;
        CHECK((isForced(found) ? found : drawScore) == truth);
        mates += static_cast<int>(isForced(truth));
    }
    CHECK(mates > 10);
}

TEST_CASE("a scout deepens by itself, counts its nodes, and hands its moves over") {
    constexpr int lastDepth = 10;
    const Game game = gameOf("startpos");
    std::vector<RootMove> moves;
    for (const Move move : game.legalMoves())
        moves.push_back({.line = {.moves = {move}}});
    HashTable table(1);
    MoveHistory history;
    TableGuide guide(game, nullptr);
    const auto makeRoot = [&](Watch& watch) {
        return Root({game, Width::selective, {}, table, guide}, moves, 1, history, watch);
    };

    NodeTotal total = 0;
    const SearchControl control;
    Watch watch(control, std::nullopt, std::nullopt, Watch::Time::now(), total);
    Root idle = makeRoot(watch);
    HelperThreads helpers(lastDepth, watch);
    REQUIRE(helpers.add(makeRoot));
    while (helpers.share(idle, 0) < lastDepth)
        std::this_thread::sleep_for(Milliseconds(1));
    CHECK(idle.best().moves.size() > 1);
    CHECK(linesAreLegal(game, {.lines = {idle.best()}}));
    CHECK(watch.nodes() > 0);
    CHECK(idle.deepestPly() >= lastDepth / 2);
}

TEST_CASE("a stop ends a search on many threads") {
    const Game game = gameOf("startpos");
    std::stop_source source; // NOLINT(misc-const-correctness): only some libraries let a const source stop
    const auto stopAtFive = [&](const Report& report) {
        if (report.depth >= 5) source.request_stop();
    };
    const Report report =
        Searcher(1).search(game, {}, {.threads = 8}, {.stop = source.get_token(), .onReport = stopAtFive});
    CHECK(report.depth < maxDepth);
    CHECK(linesAreLegal(game, report));
}

TEST_CASE("Threads is an option and a flag") {
    const Outcome outcome = runBagh({"--threads", "2"}, "uci\nsetoption name Threads value 0\n"
                                                        "setoption name threads value 3\ngo depth 8\n");
    CHECK(contains(outcome.out, "option name Threads type spin default 2 min 1 max 256\n"));
    CHECK(startingWith(outcome.lines(), "info string error: Threads").size() == 1);
    CHECK(startingWith(outcome.lines(), "info depth 8 ").size() == 1);
    CHECK(startingWith(outcome.lines(), "bestmove").size() == 1);
    CHECK(runBagh({"--threads", "257"}).status == 2);
}

} // namespace bagh::test
