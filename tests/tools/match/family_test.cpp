// Matches of games with herds, stacks, chains, and tigers that are placed or begin.

#include "engine/game/notation.hpp"
#include "tests/tools/match/matches.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {
namespace {

void playMatch(const Lines& arguments) {
    REQUIRE(answersOf(arguments).back().at("forfeits") == 0);
}

} // namespace

TEST_CASE("every built-in game plays a match from sound openings, whose file can be resumed") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        CAPTURE(variant.name);
        const TempFolder folder;
        const Lines flags{
            "--variant", variant.name,         "--depth",  "1",      "--seed", "1", "--max-plies", "40", "--no-network",
            "--out",     folder.path("games"), "--resume", "--games"};
        playMatch(matchOf(baghCommand, "cmd=greedy", flags + Lines{"2"}));
        CHECK(fields(answersOf(matchOf(baghCommand, "cmd=greedy", flags + Lines{"4"})).back(), {"games", "forfeits"}) ==
              "4 0");
        std::set<std::string> openings;
        for (const Record& record : recordsIn(folder.read("games"))) {
            const Position opened =
                record.game.positions()[std::stoul(std::string(record.tag("OpeningPlies").value_or("")))];
            CHECK(opened.captured == 0);
            openings.insert(formatFen(record.game.board(), opened));
        }
        CHECK(openings.size() == 2);
    }
}

TEST_CASE("a match is not resumed under a variant whose herd, jumps, first side or hand has changed") {
    const TempFolder folder;
    const auto match = [&](std::string_view keys) {
        return matchOf("cmd=random", "cmd=random",
                       {"--variants", folder.write("mine.ini", fmt::format("[mine]\nbase = liebre\n{}\n", keys)),
                        "--variant", "mine", "--games", "2", "--seed", "1", "--out", folder.path("games"), "--resume"});
    };
    playMatch(match(""));
    for (const char* change : {"herd = a1", "jumps = chain", "first = tigers", "tigers = c3 ?"})
        checkFails(match(change), 1, "cannot resume");
}

TEST_CASE("greedy takes the longest chain, from an opening with stacks") {
    const TempFolder folder;
    playMatch(
        matchOf("cmd=greedy", "cmd=greedy",
                {"--variant", "baghguti", "--openings", folder.write("book", "T4/1(5)1(2)1/5/1(5)1G1/2T2 t 0 7\n"),
                 "--games", "1", "--max-plies", "1", "--out", folder.path("games")}));
    CHECK(recordsIn(folder.read("games")).at(0).game.position().captured == 11);
}

TEST_CASE("where the tigers begin, they have Black's clock") {
    const TempFolder folder;
    const Lines engines{"--engine", baghCommand, "tc=1000", "depth=1", "--engine", baghCommand, "tc=2000", "depth=1"};
    playMatch(Lines{"match", "--json", "--hash", "1", "--variant", "adugo", "--games", "1", "--opening-plies", "0",
                    "--max-plies", "1", "--log", folder.path("log")} +
              engines);
    CHECK(contains(folder.read("log"), "go wtime 1000000 btime 2000000 "));
}

} // namespace bagh::test
