#include "engine/eval/network/judge.hpp"
#include "engine/eval/network/shelf.hpp"
#include "engine/train/examples.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Outcome trainLenChoa(const Lines& more) {
    Lines arguments{"train", "--variant", "lenchoa", "--tables", solvedFolder("lenchoa"), "--games", "5000"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return runBagh(arguments);
}

std::vector<train::Example> someExamples(const Tables& tables) {
    train::Examples byHead;
    REQUIRE(train::gatherExamples(tables, {.games = 400, .seed = 9}, byHead));
    std::vector<train::Example> examples;
    for (const train::ExampleList& own : byHead)
        for (std::size_t at = 0; at < own.size(); ++at)
            examples.push_back(own[at]);
    return examples;
}

/// Checks the value of each example, and counts them by verdict.
std::array<int, 3> checkExamples(const Tables& tables) {
    std::array<int, 3> counts{};
    for (const train::Example& example : someExamples(tables)) {
        Position position = example.position();
        position.captured = static_cast<std::uint8_t>(tables.rules().captures() - example.capturesNeeded);
        const Verdict verdict = tables.probe(position)->verdict;
        CHECK(example.forTigers == (position.side == Side::tigers ? verdict : reversed(verdict)));
        ++counts[static_cast<std::size_t>(example.forTigers)];
    }
    return counts;
}

} // namespace

TEST_CASE("examples carry the tables' values") {
    const auto tables = *Tables::open(solvedFolder("lenchoa"), builtInRules("lenchoa"));
    CHECK(std::ranges::min(checkExamples(*tables)) > 10);
}

TEST_CASE(
    "so do those of games with placed tigers, a set start, chains and 33 points, and a network learns from them") {
    const TempFolder folder;
    const std::string variants = folder.write("mine.ini", R"(
        [set]
        points = a3 b3 c3 / a2 b2 c2 / a1 b1 c1
        lines = a3 b3 c3, a2 b2 c2, a1 b1 c1, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, a3 b2 c1
        tigers = b3
        herd = a1 b1 c1 a2 c2 a3
        first = tigers
        goats = 6
        captures = 3
        [chains]
        base = set
        tigers = ? ?
        herd = a1 b1
        jumps = chain
        [wide]
        base = foxandgeese
        herd = c1 d1 e1
        goats = 3
        captures = 2
    )");
    for (const std::string variant : {"kaooa", "set", "chains", "wide"}) {
        INFO(variant);
        const auto run = [&](Lines arguments) {
            arguments.insert(arguments.end(),
                             {"--variants", variants, "--variant", variant, "--tables", folder.path()});
            return runBagh(arguments).status;
        };
        REQUIRE(run({"solve"}) == 0);
        const Rules rules(*Catalog::load(variants)->find(variant));
        const auto tables = *Tables::open(folder.path(), rules);
        CHECK(std::ranges::count(checkExamples(*tables), 0) <= 1);

        const std::string out = folder.path(variant + ".net");
        REQUIRE(run({"train", "--games", "200", "--steps", "1", "--seed", "1", "--out", out}) == 0);
        CHECK((*network::Shelf::with(out))->find(rules));
        if (variant == "set") CHECK(run({"train", "--games", "500", "--seed", "1", "--hand-made"}) == 0);
    }
}

TEST_CASE("a trained network has learnt the game, and the engine plays with it") {
    const TempFolder folder;
    const Outcome outcome = trainLenChoa({"--steps", "70", "--seed", "1", "--out", folder.path("a.net")});
    REQUIRE(outcome.status == 0);

    const Rules rules = builtInRules("lenchoa");
    const network::Judge judge((*network::Shelf::with(folder.path("a.net")))->find(rules).usual);
    int total = 0;
    int right = 0;
    for (const train::Example& example : someExamples(**Tables::open(solvedFolder("lenchoa"), rules))) {
        const network::Logits logits = judge.read(example.position(), example.capturesNeeded);
        right += static_cast<int>((logits.win > 0) == (example.forTigers == Verdict::win) &&
                                  (logits.loss > 0) == (example.forTigers == Verdict::loss));
        ++total;
    }
    CHECK(right > total * 85 / 100);

    const auto analysis = [](Lines arguments) {
        arguments.insert(arguments.begin(), {"analyse", "--variant", "lenchoa", "--depth", "2", "--all-moves"});
        return runBagh(arguments, "startpos").out;
    };
    CHECK(analysis({"--network", folder.path("a.net")}) != analysis({}));
    CHECK(analysis({"--network", folder.path("a.net"), "--no-network"}) == analysis({}));
}

TEST_CASE("a seed fixes the network, on any number of threads") {
    const TempFolder folder;
    const auto trained = [&](const std::string& seed, const std::string& threads) {
        const std::string path = folder.path(seed + threads);
        REQUIRE(trainLenChoa({"--steps", "2", "--seed", seed, "--threads", threads, "--out", path}).status == 0);
        return folder.read(seed + threads);
    };
    const std::string first = trained("1", "1");
    CHECK((first == trained("1", "2")));
    CHECK((first != trained("2", "1")));
}

TEST_CASE("the hand-made weights are fitted with a capture at 100") {
    const Outcome outcome = trainLenChoa({"--hand-made", "--seed", "1"});
    REQUIRE(outcome.lines().size() == 4);
    CHECK(outcome.lines().front().substr(outcome.out.find(','), 6) == ", 100,");
}

TEST_CASE("train says why it refuses, and overwrites nothing") {
    const TempFolder folder;
    folder.write("taken", "mine");
    CHECK(contains(trainLenChoa({"--out", folder.path("taken")}).err, "there already"));
    CHECK(folder.read("taken") == "mine");
    CHECK(trainLenChoa({}).status == 2);
    CHECK(contains(runBagh({"train", "--out", folder.path("a.net")}).err, "'bagh solve'"));
    CHECK(contains(runBagh({"--network", folder.path("taken")}).err, "not a network file"));
    CHECK(!std::filesystem::exists(folder.path("a.net")));
}

} // namespace bagh::test
