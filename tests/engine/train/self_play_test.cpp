#include "engine/train/patches.hpp"
#include "engine/train/school.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace bagh::test {
namespace {

Outcome selfPlay(const std::string& out, const std::string& games, const Lines& more) {
    Lines arguments{"train", "--self-play", "--variant", "lenchoa", "--games", games, "--out", out};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return runBagh(arguments);
}

} // namespace

TEST_CASE("self-play under the ban learns, and goes on after a break to the same bytes") {
    const TempFolder folder;
    const Lines flags{"--repetition", "forbid", "--seed", "1", "--threads", "2"};
    REQUIRE(selfPlay(folder.path("whole.net"), "4352", flags).status == 0);

    const std::array games{builtInRules("lenchoa", {.repetition = Repetition::forbid})};
    const network::Inputs inputs(games[0].variant().board, *train::planInputs(games, network::Purpose::ban));
    const Bytes partly = encodeNetwork(*train::teachNextTerm({games}, train::enrol(inputs, 1, 4352)));
    folder.write("resumed.net.unfinished", std::string(partly.begin(), partly.end()));
    CHECK(contains(selfPlay(folder.path("resumed.net"), "9", flags).err, "--games 4352 --seed 1"));
    CHECK(contains(selfPlay(folder.path("resumed.net"), "4352", {}).err, "other rules"));
    CHECK(contains(selfPlay(folder.path("resumed.net"), "4352", flags).err, "after 4096 of 4352 games"));
    CHECK((folder.read("resumed.net") == folder.read("whole.net")));
    CHECK(!std::filesystem::exists(folder.path("resumed.net.unfinished")));

    REQUIRE(selfPlay(folder.path("raw.net"), "1", flags).status == 0);
    const auto player = [&](const std::string& name) {
        return Lines{"--engine", "cmd=" BAGH_BINARY, "name=" + name,
                     "option.NetworkPath=" + folder.path(name + ".net")};
    };
    Lines match{"match", "--variant", "lenchoa", "--repetition", "forbid", "--depth", "1", "--seed", "1", "--json"};
    for (const char* name : {"whole", "raw"})
        std::ranges::copy(player(name), std::back_inserter(match));
    const auto summary = nlohmann::json::parse(runBagh(match).lines().back());
    CHECK(summary["engines"][0]["wins"] >= 80);
}

TEST_CASE("self-play serves the usual rule and wide boards, and says why it refuses") {
    const TempFolder folder;
    for (const std::string variant : {"kaooa", "foxandgeese"}) {
        const std::string out = folder.path(variant);
        REQUIRE(runBagh({"train", "--self-play", "--variant", variant, "--games", "2", "--out", out}).status == 0);
        const Lines analyse{"analyse", "--variant", variant, "--depth", "3", "--all-moves", "--network", out};
        Lines without = analyse;
        without.emplace_back("--no-network");
        CHECK(runBagh(analyse, "startpos").out != runBagh(without, "startpos").out);
    }
    CHECK(
        contains(runBagh({"train", "--self-play", "--variant", "baghguti", "--out", folder.path("a")}).err, "stacks"));
    CHECK(selfPlay(folder.path("b"), "1", {"--steps", "1"}).status == 2);
}

} // namespace bagh::test
