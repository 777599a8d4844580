#include "tests/engine/search/games.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {
namespace {

constexpr std::array weakLevels{1, 2, 3, 4};

/// The first moves of a game that the engine plays against itself.
std::vector<std::uint16_t> opening(const SearchOptions& options, std::size_t plies) {
    std::vector<std::uint16_t> moves;
    Searcher searcher(1);
    for (Game game(builtInRules()); moves.size() < plies && !game.isOver(); moves.push_back(game.moves().back().tag()))
        game.play(searcher.search(game, {.depth = 4}, options).bestMove());
    return moves;
}

} // namespace

TEST_CASE("every level takes a win in one, on any board and on either side") {
    Random random(1);
    std::array<int, 2> found{};
    for (const Rules& rules : assortedRules()) {
        for (int i = 0, own = 0; i < 300 && own < 4; ++i) {
            Game game(rules, randomPosition(rules, random));
            if (game.isOver() || forcedScore(game, 1) != winIn(1)) continue;
            INFO(describe(game));
            ++own;
            ++found[static_cast<std::size_t>(game.position().side)];
            for (int level = 1; level <= fullStrength; ++level) {
                game.play(searchAfresh(game, {.depth = 2}, {.level = level, .variety = true, .seed = random.next()})
                              .bestMove());
                CHECK(winner(game.ending()) == opponent(game.position().side));
                game.undo();
            }
        }
    }
    CHECK(std::ranges::min(found) >= 5);
}

TEST_CASE("a level follows through on a win that it has seen") {
    Random random(2);
    Searcher searcher(1);
    int longWins = 0;
    for (int i = 0; i < 2000; ++i) {
        Game game = randomGame(builtInRules(i % 2 == 0 ? "lenchoa" : "hulimane"), random);
        const int level = weakLevels[static_cast<std::size_t>(i / 2) % weakLevels.size()];
        const auto search = [&] { return searcher.search(game, {}, {.level = level, .seed = random.next()}); };
        const int plies = forcedPlies(search().lines.front().score).value_or(0);
        if (plies <= 0) continue;
        INFO(describe(game));
        longWins += plies > 1 ? 1 : 0;
        const Side side = game.position().side;
        for (int played = 0; played < plies && !game.isOver(); ++played)
            game.play(game.position().side == side ? search().bestMove() : searchAfresh(game, {.depth = 8}).bestMove());
        CHECK(winner(game.ending()) == side);
    }
    CHECK(longWins >= 20);
}

TEST_CASE("a weak level plays alike whatever the time, threads, hash, tables and earlier searches") {
    const Rules rules = builtInRules("lenchoa");
    const auto tables = *Tables::open(solvedFolder("lenchoa"), rules);
    Random random(3);
    Searcher used(4);
    for (int i = 0; i < 40; ++i) {
        const Game game = randomGame(rules, random);
        const SearchOptions plain{.level = random.pick(weakLevels), .seed = random.next()};
        SearchOptions lavish = plain;
        lavish.threads = 2;
        lavish.tables = tables;
        lavish.traps = true;
        used.search(game, {.depth = 6});
        const Report expected = searchAfresh(game, {}, plain);
        const Report report = used.search(game, {.depth = 50, .moveTime = std::chrono::hours(1)}, lavish);
        CHECK(report.lines.front().moves == expected.lines.front().moves);
        CHECK(report.tableHits == 0);
        CHECK(report.nodes <= expected.nodes);
    }
}

TEST_CASE("every level varies its openings, and a seed fixes them") {
    for (int level = 1; level <= fullStrength; ++level) {
        INFO(level);
        std::set<std::vector<std::uint16_t>> openings;
        for (std::uint64_t seed = 1; seed <= 8; ++seed)
            openings.insert(opening({.level = level, .variety = level == fullStrength, .seed = seed}, 4));
        CHECK(openings.size() >= 5);
        CHECK(openings.contains(opening({.level = level, .variety = level == fullStrength, .seed = 3}, 4)));
    }
    CHECK(opening({.seed = 1}, 6) == opening({.seed = 2}, 6));
}

TEST_CASE("each weak level beats the one below it") {
    Searcher searcher(1);
    Random random(4);
    for (const int level : {2, 3}) {
        int lead = 0;
        for (int i = 0; i < 30; ++i) {
            const Side stronger = i % 2 == 0 ? Side::goats : Side::tigers;
            Game game(builtInRules("baghchal", {.quietLimit = 30}));
            const std::uint64_t seed = random.next();
            while (!game.isOver()) {
                const int own = game.position().side == stronger ? level : level - 1;
                game.play(searcher.search(game, {}, {.level = own, .seed = seed}).bestMove());
            }
            if (const auto won = winner(game.ending())) lead += won == stronger ? 1 : -1;
        }
        CHECK(lead >= 5);
    }
}

TEST_CASE("a weak level's misjudgement is not passed off as a likely win") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Report report = searchAfresh(gameOf("startpos moves c5"), {}, {.level = 1, .seed = seed});
        CHECK(report.chances(report.lines.front()).draw > 500);
    }
    CHECK(Report().chances({.score = 3000}).win == 999);
    CHECK(Gauge{.haze = 700}.chances(winIn(1)).win == 1000);
}

} // namespace bagh::test
