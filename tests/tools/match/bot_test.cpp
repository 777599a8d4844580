#include "tests/tools/match/matches.hpp"

#include "tests/harness/needs_posix.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

const std::string pythonFolder = BAGH_TESTS_DIR "/../tools/python";
const std::string exampleBot = fmt::format("cmd=python3 -B '{}/example_bot.py'", pythonFolder);

/// The bot captures where it can, so it is right in the first two and wrong in the third.
constexpr std::string_view questions = "TG2T/5/5/5/T3T t 15 4 ; win ; a5c5\n"
                                       "TG1GT/GGGGG/GGGGG/GGGGG/T2GT t 0 2 ; draw ; a5c5 e5c5 a1b1 e1c1\n"
                                       "TG2T/5/5/5/T3T t 19 0 ; draw ; a1b2 e1d2\n";

} // namespace

TEST_CASE("the example bot plays a match in any variant, and the seed fixes its games" * NeedsPosix{"Python"}) {
    const TempFolder folder;
    for (const char* out : {"first", "second"}) {
        const Lines flags{"--variant",  "lenchoa", "--games",     "4",  "--seed", "2",
                          "--movetime", "20000",   "--max-plies", "30", "--out",  folder.path(out)};
        CHECK(fields(answersOf(matchOf(exampleBot, "cmd=random", flags)).back(), {"name", "games", "forfeits"}) ==
              R"("example_bot" 4 0)");
    }
    CHECK(folder.read("first") == folder.read("second"));
}

TEST_CASE("exam gives the example bot's share of wrong moves, by side and phase" * NeedsPosix{"Python"}) {
    const auto lines = answersOf({"exam", "--json", "--movetime", "20000", "--engine", exampleBot}, questions);
    REQUIRE(lines.size() == 4);
    CHECK(fields(lines[2], {"line", "move", "wrong"}) == R"(3 "a5c5" true)");
    const Json& marks = lines.back();
    CHECK(fields(marks, {"positions", "wrong", "faults"}) == "3 1 0");
    CHECK(fields(marks.at("tigers").at("placement"), {"positions", "wrong", "share"}) == "2 1 0.5");
    CHECK(fields(marks.at("sliding"), {"positions", "wrong"}) == "1 0");
    CHECK(fields(marks.at("goats"), {"positions", "share"}) == "0 null");
}

TEST_CASE("exam goes on after a bad line, and counts an engine's fault as a wrong move") {
    const TempFolder folder;
    const std::string path =
        folder.write("questions", fmt::format("{}T3T/5 g 20 0 ; draw ; c3\n{}", questions, questions));
    const Outcome outcome = runBagh({"exam", "--engine", mockCommand("dead"), path});
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "error: line 4: "));
    CHECK(contains(outcome.out, "100.0% (6/6)"));
    CHECK(contains(outcome.out, "no legal move for 6"));
    checkFails({"exam"}, 1, "no labelled position");
}

TEST_CASE("the Python client referees, searches and raises what Bagh refuses" * NeedsPosix{"Python"}) {
    Process python({"PYTHONPATH=" + pythonFolder, std::string("BAGH=") + BAGH_BINARY, "python3", "-B", "-"}, "env");
    python.write(R"(
from bagh_client import BaghError, Engine
with Engine({"Captures": 1}) as engine:
    state = engine.state().after("b1")
    move = engine.best_move(state, depth=2)
    print(state.side, state.hanging, move, move.prey, state.after(move).result, engine.probe(state))
    for refused in (lambda: state.after("c3"), lambda: engine.set_option("Hash", "1\nquit")):
        try:
            refused()
        except BaghError as error:
            print(error)
    print(engine.state().fen)
with Engine({"UCI_Variant": "baghbandi"}) as engine:
    state = engine.state("startpos", ["a5", "b4a4", "a1", "a4a3"])
    chain = max(state.moves, key=lambda move: len(move.taken))
    print(*chain.route, chain.prey, *chain.taken, state.after(chain).stacks, engine.state().tigers_in_hand, len({state}))
)");
    const Outcome outcome = python.finish();
    const Lines lines = outcome.lines();
    REQUIRE_MESSAGE(lines.size() == 5, outcome.err);
    CHECK(lines[0] == "tigers ('b1',) a1c1 b1 tigers None");
    CHECK(contains(lines[1], "the tigers are to move"));
    CHECK(contains(lines[2], "line break"));
    CHECK(lines[3] == "T3T/5/5/5/T3T g 20 0");
    CHECK(lines[4] == "a5 c7 e5 c3 a5 b6 b6 d6 d4 b4 {'b6': 7, 'd6': 7, 'b4': 6, 'd4': 7} 2 1");
}

TEST_CASE("exam answers in the order of its lines, however many engines run") {
    std::string input;
    for (int copy = 0; copy < 40; ++copy)
        input += fmt::format("{}a bad line\n", questions);
    const auto lines =
        jsonLines(runBagh({"exam", "--json", "--depth", "2", "--hash", "1", "--concurrency", "3"}, input));
    REQUIRE(lines.size() == 161);
    for (std::size_t i = 0; i < 160; ++i)
        CHECK(lines[i].at("line").get<std::size_t>() == i + 1);
}

TEST_CASE("exam gives up early on a file of another game, and names it") {
    std::string input;
    for (int copy = 0; copy < 500; ++copy)
        input += "T/GGG/GG1/2G g 0 0 ; win ; c1c2\n";
    const Outcome outcome = runBagh({"exam"}, input);
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "try --variant lenchoa"));
    CHECK_FALSE(contains(outcome.err, "line 11:"));
}

} // namespace bagh::test
