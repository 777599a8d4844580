// The worked examples are the published results of Stockfish's Fishtest runs, by the number of their pull request at
// github.com/official-stockfish/Stockfish, and figures from the tests of fastchess (github.com/Disservin/fastchess).
#include "tests/tools/match/matches.hpp"
#include "tools/match/statistics/sprt.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace bagh::test {
namespace {

using Counts = std::vector<std::int64_t>;

/// The half width of the interval, which is what others publish.
double marginOf(const EloEstimate& estimate) {
    return (estimate.high - estimate.low) / 2;
}

std::string eloOf(const Counts& counts) {
    const EloEstimate estimate = estimateElo(counts);
    return fmt::format("{:.2f} +/- {:.2f}", estimate.elo, marginOf(estimate));
}

std::string ratioOf(const Sprt& sprt, const Counts& counts) {
    return fmt::format("{:.2f}", sprt.logLikelihoodRatio(counts));
}

Sprt normalized(double elo0, double elo1) {
    return {.elo0 = elo0, .elo1 = elo1, .normalized = true};
}

} // namespace

TEST_CASE("Elo and its error bar match published figures") {
    CHECK(eloOf({96, 111, 136}) == "40.70 +/- 30.43");                       // fastchess
    CHECK(eloOf({34, 54, 63, 64, 75}) == "55.58 +/- 27.65");                 // fastchess
    CHECK(eloOf({332, 433, 498, 333, 334}) == "-8.64 +/- 10.33");            // fastchess
    CHECK(eloOf({7895, 8757, 5685, 568, 9999}) == "-21.04 +/- 2.95");        // fastchess
    CHECK(eloOf({168, 7012, 15622, 7035, 163}).starts_with("0.08 +/- 1.4")); // 6095
}

TEST_CASE("the SPRT in logistic Elo matches published figures") {
    CHECK(ratioOf({-0.25, 1.25}, {491, 7345, 29693, 7670, 465}) == "2.96"); // 3098
    CHECK(ratioOf({0.25, 1.25}, {53, 2220, 21459, 2445, 47}) == "2.97");    // 3098
    CHECK(ratioOf({-0.25, 1.25}, {253, 4282, 17604, 4431, 286}) == "2.94"); // 3209
    CHECK(ratioOf({0.5, 2.5}, {223, 9863, 21279, 10037, 246}) == "-3.07");  // fastchess
    CHECK(ratioOf({0, 2}, {871, 26175, 55983, 26678, 821}) == "-4.98");     // fastchess
    CHECK(ratioOf({0.5, 2.5}, {21184, 40708, 21404}) == "-1.57");           // fastchess
}

TEST_CASE("the SPRT in normalized Elo matches published figures") {
    CHECK(ratioOf(normalized(0, 2), {371, 10263, 24989, 10642, 379}) == "2.95"); // 4194
    CHECK(ratioOf(normalized(0.5, 2.5), {47, 8181, 25234, 8575, 47}) == "2.94"); // 4194
    CHECK(ratioOf(normalized(0.5, 2.5), {2, 5241, 18082, 5568, 3}) == "2.94");   // 6095
    CHECK(ratioOf(normalized(0, 2), {365, 16618, 36229, 16974, 390}) == "2.25"); // fastchess
    CHECK(ratioOf(normalized(-1.75, 0.25), {10650, 20431, 10871}) == "2.30");    // fastchess
}

TEST_CASE("the SPRT accepts a hypothesis only past its bound") {
    const Sprt sprt{0.5, 2.5};
    CHECK(fmt::format("{:.2f} {:.2f}", sprt.lowerBound(), sprt.upperBound()) == "-2.94 2.94");
    CHECK(sprt.verdict(Counts{223, 9863, 21279, 10037, 246}) == "H0");
    CHECK(sprt.verdict(Counts{0, 0, 0, 0, 0}) == "none");
    CHECK(sprt.verdict(Counts{0, 0, 0, 0, 3}) == "none");
    CHECK(sprt.verdict(Counts{0, 0, 0, 0, 3000}) == "H1");
}

TEST_CASE("a score of 0% or 100% gives a bound") {
    // The exact binomial bound: a player that wins 74.11% of its games wins ten in a row one time in twenty.
    const EloEstimate won = estimateElo(Counts{0, 0, 10});
    CHECK(scoreOfElo(won.low) == doctest::Approx(0.74113));
    CHECK(std::isinf(won.high));
    CHECK(estimateElo(Counts{10, 0, 0}).high == doctest::Approx(-won.low));
    CHECK(marginOf(estimateElo(Counts{0, 10, 0})) > 50);

    const Lines lost{"match", "--engine", mockCommand("dead"), "--engine", "cmd=random", "--games", "20"};
    const std::string text = runBagh(lost).out;
    CHECK(contains(text, "below -183"));
    CHECK(contains(text, "above +183"));
    const Json summary = answersOf(lost + Lines{"--json"}).back();
    CHECK(fields(summary, {"elo_bound", "elo_low"}) == R"("upper" null)");
    CHECK(summary.at("elo").get<double>() < -183);
}

TEST_CASE("--sprt stops a match once it is decided, after whole pairs") {
    const Lines flags{"--sprt", "elo0=0", "elo1=50", "--seed", "1", "--games", "1000", "--concurrency", "2"};
    for (const auto& [first, second, accepted] :
         {std::tuple{"cmd=greedy", "cmd=random", "\"H1\""}, {"cmd=random", "cmd=greedy", "\"H0\""}}) {
        const Json summary = answersOf(matchOf(first, second, flags)).back();
        const int games = summary.at("games");
        CHECK(fields(summary.at("sprt"), {"accepted"}) == accepted);
        CHECK((games < 200 && games % 2 == 0));
        CHECK(summary.at("goats").at("games").get<int>() == games / 2);
    }
}

TEST_CASE("a better result never lowers either bound") {
    int lowered = 0;
    const auto compare = [&](const Counts& worse, const Counts& better) {
        const EloEstimate before = estimateElo(worse);
        const EloEstimate after = estimateElo(better);
        lowered += after.low < before.low || after.high < before.high ? 1 : 0;
    };
    for (std::int64_t losses = 0; losses < 30; ++losses) {
        for (std::int64_t draws = 0; draws < 30; ++draws) {
            for (std::int64_t wins = 0; wins < 30; ++wins) {
                compare({losses + 1, draws, wins}, {losses, draws + 1, wins});
                compare({losses, draws + 1, wins}, {losses, draws, wins + 1});
            }
        }
    }
    CHECK(lowered == 0);
}

TEST_CASE("the table gives both ends of the interval") {
    const Lines match{"match", "--engine", "cmd=greedy", "--engine",    "cmd=random", "--games",
                      "200",   "--seed",   "1",          "--max-plies", "30"};
    const Json summary = answersOf(match + Lines{"--json"}).back();
    CHECK(contains(runBagh(match).out,
                   fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", summary.at("elo").get<double>(),
                               summary.at("elo_low").get<double>(), summary.at("elo_high").get<double>())));
}

} // namespace bagh::test
