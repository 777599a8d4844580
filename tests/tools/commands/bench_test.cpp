#include "tests/harness/json_lines.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {

TEST_CASE("bench counts the same nodes each time, over both phases of the first five games") {
    const Outcome outcome = runBagh({"bench", "--depth", "6", "--json"});
    CHECK(outcome.status == 0);
    std::vector<Json> trials = jsonLines(outcome);
    REQUIRE(!trials.empty());
    const Json total = trials.back();
    trials.pop_back();

    std::uint64_t nodes = 0;
    std::set<std::pair<std::string, bool>> covered;
    for (const Json& trial : trials) {
        nodes += trial.at("nodes").get<std::uint64_t>();
        const std::string fen = trial.at("fen");
        covered.emplace(trial.at("variant"), contains(fen, " g 0 ") || contains(fen, " t 0 "));
    }
    CHECK(covered.size() == 2 * 5);
    CHECK(total.at("nodes") == nodes);
    CHECK(total.at("nps") > 0);
    CHECK(contains(runBagh({"bench", "--depth", "6"}).out, "\nNodes searched: " + std::to_string(nodes) + "\n"));
}

TEST_CASE("bench --family searches each of the other built-in games") {
    std::set<std::string> games;
    for (const Lines& flags :
         {Lines{"bench", "--depth", "2", "--json"}, Lines{"bench", "--depth", "2", "--json", "--family"}})
        for (const Json& trial : jsonLines(runBagh(flags)))
            if (trial.contains("variant")) games.insert(trial.at("variant").get<std::string>());
    CHECK(games.size() == runBagh({"variants", "--json"}).lines().size());
}

} // namespace bagh::test
