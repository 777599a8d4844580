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

train::Examples examplesOfLenChoa(const Tables& tables) {
    train::Examples examples;
    REQUIRE(train::gatherExamples(tables, {.games = 400, .seed = 9}, examples));
    return examples;
}

} // namespace

TEST_CASE("examples carry the tables' values") {
    const Rules rules = builtInRules("lenchoa");
    const auto tables = *Tables::open(solvedFolder("lenchoa"), rules);
    std::array<int, 3> counts{};
    for (const auto& own : examplesOfLenChoa(*tables)) {
        for (const train::Example& example : own) {
            Position position = example.position();
            position.captured = static_cast<std::uint8_t>(rules.captures() - example.capturesNeeded);
            const Verdict verdict = tables->probe(position)->verdict;
            CHECK(example.forTigers == (position.side == Side::tigers ? verdict : reversed(verdict)));
            ++counts[static_cast<std::size_t>(example.forTigers)];
        }
    }
    CHECK(std::ranges::min(counts) > 10);
}

TEST_CASE("a trained network has learnt the game, and the engine plays with it") {
    const TempFolder folder;
    const Outcome outcome = trainLenChoa({"--steps", "70", "--seed", "1", "--out", folder.path("a.net")});
    REQUIRE(outcome.status == 0);

    const Rules rules = builtInRules("lenchoa");
    network::Judge judge((*network::Shelf::with(folder.path("a.net")))->find(rules));
    int total = 0;
    int right = 0;
    for (const auto& own : examplesOfLenChoa(**Tables::open(solvedFolder("lenchoa"), rules))) {
        for (const train::Example& example : own) {
            const network::Logits logits = judge.read(example.position(), example.capturesNeeded);
            right += static_cast<int>((logits.win > 0) == (example.forTigers == Verdict::win) &&
                                      (logits.loss > 0) == (example.forTigers == Verdict::loss));
            ++total;
        }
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
