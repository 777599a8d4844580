// The solver, the file and its readers against a naive solver.

#include "engine/game/moves.hpp"
#include "engine/support/parallel.hpp"
#include "engine/tables/format/parts.hpp"
#include "engine/tables/layer.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "tests/engine/tables/naive_solver.hpp"
#include "tests/engine/tables/small_games.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <hwy/targets.h>

#include <bitset>
#include <limits>
#include <set>
#include <tuple>

namespace bagh::test {
namespace {

/// The first file is checked position by position, so one with the same bytes is right too.
void checkEveryWayToSolve(const SolvedGame& checked) {
    constexpr std::array<std::uint64_t, 2> neverAndAlways{0, std::numeric_limits<std::uint64_t>::max()};
    bool twoThreads = true;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const OnlyTarget only(target);
        const std::string instructions = hwy::TargetName(target);
        REQUIRE(solverInstructions() == instructions);
        for (const std::uint64_t sparseBelow : neverAndAlways) {
            const unsigned threads = twoThreads == (sparseBelow == 0) ? 2 : 1;
            INFO(instructions, ", threads ", threads, ", sparse below ", sparseBelow);
            const SolvedGame again(checked.rules, {.threads = threads, .census = true, .sparseBelow = sparseBelow});
            CHECK((again.bytes == checked.bytes));
            CHECK(censusText(again.census) == censusText(checked.census));
        }
        twoThreads = !twoThreads;
    }
}

/// Returns how many of the six pairs of phase and verdict came up.
std::size_t checkAgainstNaive(const SolvedGame& solved, int mostInHand = maxGoats) {
    const auto truth = solveNaively(solved.rules, mostInHand);
    CHECK(firstDisagreement(**solved.open(), truth) == "");
    CHECK(censusText(solved.census, mostInHand) == censusText(countNaively(solved.rules, truth)));
    CHECK(wrongLongestWin(**solved.open(), solved.census) == "");
    CHECK(static_cast<double>(solved.bytes.size()) <= estimateSolving(solved.rules, 1).diskBytes);

    std::bitset<6> seen;
    for (const auto& [position, value] : truth)
        seen.set(static_cast<std::size_t>(value.verdict) + (position.isSliding() ? 3 : 0));
    return seen.count();
}

/// A game in which both phases have wins, draws and losses.
void checkGame(const Rules& rules, int mostInHand = maxGoats) {
    const SolvedGame solved(rules, {.census = true});
    CHECK(checkAgainstNaive(solved, mostInHand) == 6);
    checkEveryWayToSolve(solved);
}

std::size_t countReachable(const Rules& rules) {
    std::set<std::tuple<std::uint64_t, int, Side>> seen;
    for (std::vector frontier{rules.start()}; !frontier.empty();) {
        const Position position = frontier.back();
        frontier.pop_back();
        if (!seen.emplace(position.arrangement(), position.hand, position.side).second || rules.targetReached(position))
            continue;
        forEachMove(rules, position, [&](Move move) { frontier.push_back(position.after(move)); });
    }
    return seen.size();
}

} // namespace

TEST_CASE("naive: Len Choa") {
    checkGame(rulesOf("lenchoa"));
}

TEST_CASE("naive: Huli-Mane Ata") {
    checkGame(rulesOf("hulimane"));
}

TEST_CASE("naive: other numbers of goats and captures") {
    checkGame(rulesOf("lenchoa", {.goats = 4, .captures = 1}));
    checkGame(rulesOf("lenchoa", {.goats = 7, .captures = 5}));
}

TEST_CASE("naive: eight symmetries") {
    REQUIRE(rulesOf("square").board().symmetries().size() == 8);
    checkGame(rulesOf("square"));
}

TEST_CASE("naive: two tigers") {
    checkGame(rulesOf("pair"));
}

TEST_CASE("naive: no symmetry") {
    REQUIRE(rulesOf("lopsided").board().symmetries().size() == 1);
    checkGame(rulesOf("lopsided"));
}

TEST_CASE("naive: the last two hands of a crowded board") {
    checkGame(rulesOf("crowded"), 1);
}

TEST_CASE("naive: blocks of several parts") {
    REQUIRE(Parts(rulesOf("wide"), 1).count() == 4);
    checkGame(rulesOf("wide"));
}

TEST_CASE("naive: the last two hands of a crowded board with blocks of several parts") {
    const SolvedGame solved(rulesOf("wide", {.goats = 15, .captures = 2}), {.census = true});
    checkAgainstNaive(solved, 1);
    checkEveryWayToSolve(solved);
}

TEST_CASE("naive: more goats than points, more captures than goats, and a lone goat") {
    for (const HouseRules house : {HouseRules{12, 2}, HouseRules{3, 32}, HouseRules{1, 1}}) {
        INFO(house.goats, " goats, ", house.captures, " captures");
        checkAgainstNaive(SolvedGame(rulesOf("square", house), {.census = true}));
    }
}

TEST_CASE("naive: random boards of 2 to 9 points") {
    for (const Rules& rules : assortedRules()) {
        if (rules.board().size() > 9 || rules.hasStacks()) continue;
        INFO(rules.variant().name);
        const SolvedGame solved(rules, {.census = true});
        checkAgainstNaive(solved);
        // Parts of fewer than six slots are padded, and the padding reaches the file.
        if (slotCount(rules) == Cube::wordSlots - 1) checkEveryWayToSolve(solved);
    }
}

TEST_CASE("naive: Kaooa and Hat Diviyan, which the goats win") {
    for (const auto& [variant, reachable] : {std::pair("kaooa", 30896U), {"hatdiviyan", 31517U}}) {
        INFO(std::string(variant));
        const SolvedGame solved(rulesOf(variant), {.census = true});
        checkAgainstNaive(solved);
        const Position start = solved.rules.start();
        CHECK((*solved.open())->probe(start)->verdict == (start.side == Side::goats ? Verdict::win : Verdict::loss));
        CHECK(countReachable(solved.rules) == reachable);
    }
}

TEST_CASE("naive: chains") {
    checkAgainstNaive(SolvedGame(rulesOf("ring"), {.census = true}));
    CHECK(checkAgainstNaive(SolvedGame(rulesOf("chained-pair"), {.census = true})) == 6);
    checkGame(rulesOf("chained-wide"));
}

TEST_CASE("naive: placed tigers") {
    checkGame(rulesOf("placed-pair"));
    checkAgainstNaive(SolvedGame(rulesOf("medley"), {.census = true}));
}

TEST_CASE("naive: random boards of 3 to 9 points, with chains and placed tigers") {
    for (const Rules& plain : assortedRules()) {
        if (plain.board().size() < 3 || plain.board().size() > 9 || plain.hasStacks()) continue;
        Variant variant = plain.variant();
        variant.jumps = Jumps::chain;
        variant.tigersInHand = 1 + static_cast<int>(plain.board().size() % 2);
        variant.tigers = {};
        INFO(variant.name);
        // Every round is sparse, where the other tests' first rounds are not.
        checkAgainstNaive(SolvedGame(Rules(variant), {.census = true, .sparseBelow = UINT64_MAX}));
    }
}

TEST_CASE("a chain that reaches the target is a win in one, with goats in hand too") {
    const SolvedGame solved(rulesOf("ring", {.captures = 2}));
    CHECK((*solved.open())->probe(gameOf("3/2G/TG1 t 5 0", solved.rules).position())->plies == 1);
}

TEST_CASE("games that differ only in their start share tables") {
    const SolvedGame solved(rulesOf("lenchoa"));
    const Rules set(*Catalog::parse("[set]\nbase = lenchoa\nherd = a1 b1 c1\nfirst = tigers")->find("set"));
    const auto tables = *Tables::open(solved.folder.path(), set);
    REQUIRE(tables != nullptr);
    CHECK(firstDisagreement(*tables, solveNaively(set)) == "");
}

TEST_CASE("the stored sample of version 1 opens, and every value in it is right") {
    const Rules rules = rulesOf("hulimane");
    const auto tables = Tables::open(BAGH_TESTS_DIR "/engine/tables/data/version-1", rules);
    REQUIRE(tables);
    REQUIRE(*tables != nullptr);
    CHECK((*tables)->checkBytes());
    CHECK(firstDisagreement(**tables, solveNaively(rules)) == "");
}

TEST_CASE("threads that share tables all get the right values") {
    const SolvedGame solved(rulesOf("lenchoa"));
    const auto tables = *solved.open();
    const auto truth = solveNaively(solved.rules);
    std::vector<std::string> faults(4, "not run");
    forEachInParallel(faults.size(), 4,
                      [&](std::size_t i, unsigned) { faults[i] = firstDisagreement(*tables, truth); });
    CHECK(faults == std::vector<std::string>(4));
}

TEST_CASE("a layer gives the verdicts that probes give") {
    Random random(5);
    for (const char* variant : {"lenchoa", "pair", "wide", "medley"}) {
        const SolvedGame solved(rulesOf(variant));
        const auto tables = *solved.open();
        std::vector<std::vector<Layer>> stages;
        for (int stage = 0; stage < stageCount(solved.rules); ++stage) {
            std::vector<Layer>& layers = stages.emplace_back();
            for (int hand = 0; hand <= solved.rules.goats(); ++hand)
                layers.push_back(*Layer::load(tables->path(), solved.rules, {hand, stage}, hand % 2 == 0 ? 1 : 2));
        }

        int wrong = 0;
        for (int i = 0; i < 5000; ++i) {
            const Position position = randomPosition(solved.rules, random);
            const Verdict probed = tables->probe(position)->verdict;
            const bool goatsMove = position.side == Side::goats;
            const Layer& layer =
                stages[position.tigersInHand][position.hand - (goatsMove && position.hand > 0 ? 1U : 0U)];
            wrong += static_cast<int>(layer.forTigers(position) != (goatsMove ? reversed(probed) : probed));
        }
        CHECK_MESSAGE(wrong == 0, std::string(variant));
    }
}

} // namespace bagh::test
