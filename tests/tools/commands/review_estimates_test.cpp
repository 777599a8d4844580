#include "tests/harness/json_lines.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// One capture wins, and 2. b1 offers it.
constexpr std::string_view lostGame =
    "[White \"Sita\"]\n[Black \"Ram\"]\n[Captures \"1\"]\n1. c5 a5a4 2. b1 a1c1 0-1\n";

const Lines quickReview{"review", "--json", "--depth", "2", "--hash", "1"};

} // namespace

TEST_CASE("review names the move that lost the game, and says that it is an estimate") {
    const Json review = answersOf(quickReview, lostGame).at(0);
    CHECK(fields(review, {"fen", "result", "reason", "loser"}) ==
          R"("2G1T/T4/5/5/2T1T g 18 1" "tigers" "captures" "goats")");
    const Json& losing = review.at("losing_move");
    CHECK(fields(losing, {"ply", "move", "before", "after", "grade", "exact"}) ==
          R"(3 "b1" "draw" "loss" "blunder" false)");
    CHECK(fields(losing, {"best"}) != R"("b1")");
    REQUIRE(review.at("moves").size() == 4);
    CHECK(fields(review.at("moves").back(), {"before", "after", "best", "grade", "exact"}) ==
          R"("win" "win" "a1c1" "best" true)");
}

TEST_CASE("review leaves quietly when its reader has, though its input is still open") {
    Process review(quickReview);
    review.closeOutput();
    review.write(std::string(lostGame) + "\n" + std::string(lostGame) + "\n1. c3");
    const Outcome outcome = review.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("the readable review marks each estimate") {
    const Lines lines = runBagh({"review", "--depth", "2"}, lostGame).lines();
    REQUIRE(lines.size() >= 9);
    CHECK(lines[0] == "Game 1: baghchal, Sita (goats) v Ram (tigers)");
    CHECK(lines[4].starts_with("     2. b1     ~"));
    CHECK(contains(lines[4], "blunder     estimated"));
    CHECK(lines[5] == "   2... a1c1   win:1    win:1    best        exact");
    CHECK(lines[7] == "Result: tigers win (the tigers have reached their capture target)");
    CHECK(lines[8].starts_with("The losing move was the goats' 2. b1 (estimated). To keep the draw: "));
}

TEST_CASE("a missed win is a mistake, and a goat given away an inaccuracy") {
    const auto reviews = answersOf(quickReview, "[Captures \"1\"]\n1. b1 a1a2 *\n1. b1 a1c1 *");
    CHECK(fields(reviews.at(0).at("moves").at(1), {"before", "after", "best", "grade"}) ==
          R"("win" "draw" "a1c1" "mistake")");
    CHECK(fields(reviews.at(1).at("moves").at(0), {"grade", "exact"}) == R"("inaccuracy" false)");
    CHECK(fields(reviews.at(1), {"result", "loser", "losing_move"}) == R"("none" null null)");
}

TEST_CASE("a game that was lost from its start has no losing move") {
    const Outcome outcome = runBagh({"review", "--depth", "2"}, "TG2T/5/5/5/T3T t 15 4 moves a5c5");
    CHECK(contains(outcome.out, "The goats were lost from the start (exact)."));
}

TEST_CASE("review reports a bad game by number and does the rest") {
    const std::string games = "1. c3 *\n1. c3 c3 *\n1. c5 *\n";
    const Outcome outcome = runBagh(quickReview, games);
    CHECK(outcome.status == 1);
    const auto reviews = jsonLines(outcome);
    REQUIRE(reviews.size() == 3);
    CHECK(fields(reviews[1], {"game", "error"}).starts_with(R"(2 "line 2: )"));
    CHECK(fields(reviews[2], {"game", "fen"}) == R"(3 "T1G1T/5/5/5/T3T t 19 0")");
    CHECK(contains(runBagh({"review", "--depth", "1"}, games).err, "game 2, line 2: "));
    CHECK(contains(runBagh({"review"}, "Just a title\n").err, "holds no game"));
}

TEST_CASE("a review depends neither on the threads nor on the games before it") {
    const std::string game = "1. c3 a1b2 2. d3 b2d4 3. c5 a5b4 *\n";
    const auto movesOfLast = [](const char* threads, const std::string& games) {
        return answersOf({"review", "--json", "--nodes", "3000", "--threads", threads}, games)
            .back()
            .at("moves")
            .dump();
    };
    const std::string alone = movesOfLast("1", game);
    CHECK(movesOfLast("1", game + game) == alone);
    CHECK(movesOfLast("3", std::string(lostGame) + game + game) == alone);
}

} // namespace bagh::test
