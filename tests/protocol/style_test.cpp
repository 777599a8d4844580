#include "tests/protocol/dialogue.hpp"

#include <set>

namespace bagh::test {

TEST_CASE("UCI_ShowWDL adds chances that sum to 1000, and that follow the score") {
    const std::string script = "position startpos\ngo depth 6\n";
    CHECK(field(lastReport(talk(script)), "wdl").empty());
    const auto chances = [](const std::string& position) {
        const Lines lines = talk("setoption name UCI_ShowWDL value true\nposition " + position + "\ngo depth 6\n");
        std::vector<int> numbers;
        for (const std::string& word : wordsOf(field(lastReport(lines), "wdl", 3)))
            numbers.push_back(std::stoi(word));
        REQUIRE(numbers.size() == 3);
        CHECK(numbers[0] + numbers[1] + numbers[2] == 1000);
        return numbers;
    };
    CHECK(chances("startpos")[1] > 900);
    CHECK(chances("fen " + winInOne) == std::vector{1000, 0, 0});
    CHECK(chances("fen " + lossInOne) == std::vector{0, 0, 1000});
    CHECK(chances("fen " + shuffle + " moves " + cycle + " " + cycle) == std::vector{0, 1000, 0});
}

TEST_CASE("a level varies from run to run, unless Seed fixes it") {
    const std::string script =
        "setoption name Level value 1\n" + repeated("ucinewgame\nposition startpos\ngo depth 9\n", 30);
    const Lines fresh = bestMoves(talk(script));
    CHECK(std::set(fresh.begin(), fresh.end()).size() > 1);
    const Lines fixed = bestMoves(talk(script, {"--seed", "7"}));
    CHECK(std::set(fixed.begin(), fixed.end()).size() == 1);
    CHECK(bestMoves(talk("setoption name Seed value 7\n" + script)) == fixed);
    CHECK(errors(talk("setoption name Level value 6\n")).size() == 1);
}

} // namespace bagh::test
