#include "engine/eval/evaluation.hpp"
#include "engine/game/notation.hpp"
#include "tests/engine/search/games.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

/// A search for a mate skips nothing, and ends in the evaluation.
Limits fullWidth(int depth) {
    return {.depth = depth, .mate = maxDepth};
}

/// The search's one rule of its own: coming back to a position of the line being searched is a draw.
bool closesCycle(const Game& game, int ply) {
    const auto line = game.positions().last(static_cast<std::size_t>(ply) + 1);
    return std::ranges::count(line, game.position()) > 1;
}

Trail trailOf(const Game& game) {
    Trail trail(game.positions().size());
    for (const Position& position : game.positions())
        trail.push(position);
    return trail;
}

Score minimax(Game& game, Evaluator& evaluator, int ply, int depth) {
    const MoveList moves = game.legalMoves();
    if (moves.empty()) return winner(game.ending()) ? lossIn(ply) : drawScore;
    if (closesCycle(game, ply)) return drawScore;
    if (ply == depth) {
        const Trail trail = trailOf(game);
        return evaluator.evaluate(game.position(), &trail);
    }
    Score best = -infiniteScore;
    for (const Move move : moves) {
        game.play(move);
        best = std::max(best, -minimax(game, evaluator, ply + 1, depth));
        game.undo();
    }
    return best;
}

void checkAgainstMinimax(Game game, int depth, int lines) {
    INFO(describe(game));
    Evaluator evaluator(game.rules(), {network::Shelf::builtIn()->find(game.rules())});
    const Report report = searchAfresh(game, fullWidth(depth), {.multiPv = lines});
    std::vector<Score> expected;
    for (const Move move : game.legalMoves()) {
        game.play(move);
        expected.push_back(-minimax(game, evaluator, 1, report.depth));
        game.undo();
        for (const Line& line : report.lines)
            if (line.moves.front() == move) CHECK(line.score == expected.back());
    }
    std::ranges::sort(expected, std::greater());
    REQUIRE(std::ssize(report.lines) == std::min<std::ptrdiff_t>(lines, std::ssize(expected)));
    for (std::size_t i = 0; i < report.lines.size(); ++i)
        CHECK(report.lines[i].score == expected[i]);
    CHECK((report.depth == depth || isForced(expected.front())));
}

std::string bestMove(const Game& game, const Report& report) {
    return formatMove(game.board(), report.bestMove());
}

} // namespace

TEST_CASE("alpha-beta gives the scores of plain minimax, under every draw rule") {
    Random random(1);
    for (const HouseRules& house : drawRuleMixes()) {
        // Beyond four plies, a stored score may come from a deeper search or from a line with other cycles. With a ban
        // it is kept for its own history alone, and with a quiet limit none is used.
        const bool storesScores = house.repetition != Repetition::forbid && house.quietLimit == 0;
        for (int i = 0; i < 40; ++i) {
            const Rules rules = builtInRules(i % 2 == 0 ? "lenchoa" : "hulimane", house);
            checkAgainstMinimax(randomGame(rules, random), storesScores ? 4 : 6, 1 + (i % 3));
        }
        for (const char* variant : {"baghchal", "aaduhuli"})
            checkAgainstMinimax(randomGame(builtInRules(variant, house), random), 4, 2);
    }
}

TEST_CASE("alpha-beta gives the scores of plain minimax where placements transpose, and on any board") {
    checkAgainstMinimax(gameOf("startpos", builtInRules("lenchoa")), 7, 1);
    Random random(2);
    for (const Rules& rules : assortedRules()) {
        const Game game(rules, randomPosition(rules, random));
        if (!game.isOver()) checkAgainstMinimax(game, 3, everyLine);
    }
}

TEST_CASE("a search for a mate finds the shortest, and any mate that a search names is forced") {
    constexpr int plies = 7;
    Random random(3);
    int mates = 0;
    int seenSelectively = 0;
    for (const HouseRules& house : drawRuleMixes()) {
        for (int i = 0; i < 60; ++i) {
            Game game = randomGame(builtInRules(i % 2 == 0 ? "lenchoa" : "hulimane", house), random);
            INFO(describe(game));
            const Score truth = forcedScore(game, plies);
            const Score exhaustive = searchAfresh(game, {.mate = (plies + 1) / 2}).lines.front().score;
            CHECK((isForced(exhaustive) ? exhaustive : drawScore) == truth);
            mates += static_cast<int>(isForced(truth));

            const Score selective = searchAfresh(game, {.depth = 12}).lines.front().score;
            if (isForced(truth) && isForced(selective)) {
                ++seenSelectively;
                CHECK((selective > 0) == (truth > 0));
            }
            if (std::abs(selective) >= winIn(plies)) CHECK(std::abs(truth) >= std::abs(selective));
        }
    }
    CHECK(mates > 50);
    CHECK(seenSelectively > mates * 9 / 10);
}

TEST_CASE("a mate's distance falls by one with each ply, with the hash table kept between moves") {
    Random random(4);
    Searcher searcher(1);
    int longMates = 0;
    for (int i = 0; i < 150; ++i) {
        Game game = randomGame(builtInRules("lenchoa"), random);
        searcher.clear();
        int plies = std::abs(forcedPlies(forcedScore(game, 7)).value_or(0));
        longMates += static_cast<int>(plies >= 5);
        for (; plies > 0; --plies) {
            INFO(describe(game));
            const Report report = searcher.search(game, {.mate = 4});
            REQUIRE(report.lines.front().score == (plies % 2 == 1 ? winIn(plies) : lossIn(plies)));
            game.play(report.bestMove());
            CHECK(game.isOver() == (plies == 1));
        }
    }
    CHECK(longMates > 3);
}

TEST_CASE("under the ban, nothing kept from earlier moves hides a forced result or claims a false one") {
    constexpr int plies = 7;
    Random random(5);
    Searcher exhaustive(1);
    Searcher selective(1);
    int forced = 0;
    for (int i = 0; i < 24; ++i) {
        const Rules rules = builtInRules(i % 2 == 0 ? "lenchoa" : "hulimane", {.repetition = Repetition::forbid});
        exhaustive.clear();
        selective.clear();
        for (Game game = randomGame(rules, random); !game.isOver();) {
            INFO(describe(game));
            const Score truth = forcedScore(game, plies);
            forced += static_cast<int>(isForced(truth) && game.quietPlies() > 1);
            const auto withinReach = [](Score score) { return std::abs(score) >= winIn(plies) ? score : drawScore; };
            CHECK(withinReach(exhaustive.search(game, {.mate = (plies + 1) / 2}).lines.front().score) == truth);

            const Report report = selective.search(game, {.depth = 16});
            const Score claimed = report.lines.front().score;
            if (isForced(truth)) CHECK((isForced(claimed) && (claimed > 0) == (truth > 0)));
            CHECK(std::abs(truth) >= std::abs(withinReach(claimed)));
            game.play(random.below(4) == 0 ? random.pick(game.legalMoves()) : report.bestMove());
        }
    }
    CHECK(forced > 10);
}

TEST_CASE("under the ban a game has no draws, and is open until one side is nearly sure to win") {
    const auto search = [](HouseRules house) {
        const Report report = searchAfresh(Game(builtInRules("baghchal", house)), {.depth = 2});
        return report.chances(report.lines.front());
    };
    CHECK(search({.repetition = Repetition::forbid}).draw == 0);
    CHECK(search({.repetition = Repetition::forbid, .quietLimit = 10}).draw > 0);
    const Gauge gauge{.scorer = Scorer::guard, .hasDraws = false};
    CHECK(gauge.chances(0) == Chances{500, 0, 500});
    CHECK(gauge.chances(-200).verdict() == Verdict::draw);
    CHECK(gauge.chances(-400).verdict() == Verdict::loss);
    CHECK(gauge.chances(winIn(3)) == Chances{1000, 0, 0});
}

TEST_CASE("a mate is counted in the winner's moves") {
    CHECK(forcedMoves(winIn(1)) == 1);
    CHECK(forcedMoves(winIn(5)) == 3);
    CHECK(forcedMoves(lossIn(0)) == 0);
    CHECK(forcedMoves(lossIn(2)) == -1);
    CHECK(forcedMoves(lossIn(6)) == -3);
    CHECK(!forcedMoves(provenWinScore));
}

TEST_CASE("a side that is lost takes the draw that the rules offer, and no other") {
    // Every move loses the last goat that the goats can spare, but b1c1 brings back the first position.
    const auto search = [](HouseRules house, std::string_view moves) {
        const Game game = gameOf(fmt::format("1/1GT/1GG/2G t 0 2 moves {}", moves), builtInRules("lenchoa", house));
        const Report report = searchAfresh(game, {.depth = 12});
        return std::pair(report.lines.front().score, bestMove(game, report));
    };
    const std::string_view once = "c3b4 c1b1 b4c3";
    const std::string_view twice = "c3b4 c1b1 b4c3 b1c1 c3b4 c1b1 b4c3";
    CHECK(search({}, once).first == lossIn(2));
    CHECK(search({}, twice) == std::pair(drawScore, std::string("b1c1")));
    CHECK(search({.repetition = Repetition::off}, twice).first == lossIn(2));
    CHECK(search({.repetition = Repetition::forbid}, once).first == lossIn(2));
    CHECK(search({.quietLimit = 4}, once).first == drawScore);
    CHECK(search({.quietLimit = 5}, once).first == lossIn(2));
}

} // namespace bagh::test
