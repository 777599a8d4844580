#include "tests/tools/match/matches.hpp"

#include "tests/harness/system.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <thread>

namespace bagh::test {
namespace {

using namespace std::chrono_literals;

const Lines shortPair{"--games", "2", "--max-plies", "8", "--seed", "1"};

/// The mock forfeits with the goats, and is then started again to play the tigers.
void checkForfeit(std::string_view habit, const Lines& flags, std::string_view code, std::string_view reason) {
    const TempFolder folder;
    const auto lines =
        answersOf(matchOf(mockCommand(habit), "cmd=random", shortPair + flags + Lines{"--out", folder.path("games")}));
    REQUIRE(lines.size() == 3);
    INFO(habit, ": ", lines[0].dump());
    CHECK(fields(lines[0], {"result", "termination"}) == fmt::format(R"("tigers" "{}")", code));
    CHECK(contains(fields(lines[0], {"reason"}), reason));
    CHECK(fields(lines[1], {"termination", "plies"}) == R"("max_plies" 8)");
    CHECK(fields(lines[2], {"games", "wins", "draws", "losses", "forfeits"}) == "2 0 1 1 1");
    CHECK(recordsIn(folder.read("games")).at(0).tag("Termination") == code);
}

template <typename Condition>
bool eventually(Condition holds) {
    for (int tries = 0; tries < 6000; ++tries) {
        if (holds()) return true;
        std::this_thread::sleep_for(10ms);
    }
    return false;
}

/// The ids of a mock that has stalled, and of its own child.
std::vector<int> familyIn(const std::string& path) {
    REQUIRE(eventually([&] { return std::filesystem::exists(path); }));
    std::vector<int> family(2);
    std::ifstream(path) >> family[0] >> family[1];
    return family;
}

void checkGone(const std::vector<int>& family) {
    for (const int process : family)
        CHECK(eventually([&] { return !isRunning(process); }));
}

} // namespace

TEST_CASE("an engine that crashes forfeits, with its last words") {
    checkForfeit("crash", {"--depth", "1"}, "crash",
                 "status 1 before its move, after writing 'RuntimeError: out of goats'");
    checkForfeit("killed", {"--depth", "1"}, "crash", "signal 9");
}

TEST_CASE("an engine that moves illegally forfeits") {
    checkForfeit("illegal", {"--depth", "1"}, "illegal_move", "'z9'");
    checkForfeit("resign", {"--depth", "1"}, "illegal_move", "'(none)'");
}

TEST_CASE("an engine that floods forfeits") {
    checkForfeit("flood", {"--depth", "1"}, "flood", "more than 16 MiB");
    checkForfeit("long-line", {"--depth", "1"}, "flood", "a line of more than 1 MiB");
}

TEST_CASE("an engine that stalls forfeits, whatever limits it") {
    const auto ending = [](std::string_view habit, const Lines& flags) {
        return fields(answersOf(matchOf(mockCommand(habit), "cmd=random", Lines{"--games", "1"} + flags)).at(0),
                      {"result", "termination"});
    };
    CHECK(ending("stall", {"--tc", "0.05"}) == R"("tigers" "time")");
    CHECK(ending("stall", {"--movetime", "1"}) == R"("tigers" "time")");
    CHECK(ending("stall", {"--depth", "1", "--timeout", "1"}) == R"("tigers" "stall")");
    CHECK(ending("mute", {"--timeout", "0.1"}) == R"("tigers" "stall")");
}

TEST_CASE("an engine that dies as it starts forfeits each game, and one that is not there stops the match") {
    const auto lines = answersOf(matchOf(mockCommand("dead"), "cmd=random", shortPair));
    CHECK(contains(fields(lines.at(0), {"reason"}), "no such module"));
    CHECK(fields(lines.back(), {"losses", "forfeited"}) == R"(2 {"crash":2})");
    checkFails(matchOf("cmd=./no-such-engine", "cmd=random", {}), 1, "cannot start './no-such-engine'");
}

TEST_CASE("a slow start is not on the clock") {
    const auto lines = answersOf(
        matchOf(mockCommand("slow-start"), "cmd=random", {"--games", "1", "--max-plies", "5", "--tc", "1.3"}));
    CHECK(fields(lines.at(0), {"termination"}) == R"("max_plies")");
}

TEST_CASE("stray prints do no harm, and go to the log") {
    const TempFolder folder;
    const Lines flags = shortPair + Lines{"--depth", "1", "--log", folder.path("log")};
    CHECK(fields(answersOf(matchOf(mockCommand("chatty"), "cmd=random", flags)).back(), {"draws", "forfeits"}) ==
          "2 0");
    const std::string log = folder.read("log");
    for (const char* line : {"> go depth 1\n", "< thinking about my bestmove\n", "! a warning\n", " [game 2] Mock"})
        CHECK(contains(log, line));
}

TEST_CASE("no child outlives a runner that is killed") {
    for (const auto& [habit, signal] :
         {std::pair{"breed", Signal::kill}, {"breed", Signal::terminate}, {"escape", Signal::kill}}) {
        const TempFolder folder;
        const std::string path = folder.path("ids");
        Process runner(matchOf(mockCommand(fmt::format("{} '{}'", habit, path)), "cmd=random", {"--tc", "300"}));
        const std::vector<int> family = familyIn(path);
        CHECK((isRunning(family[0]) && isRunning(family[1])));
        runner.signal(signal);
        CHECK(runner.wait().status == statusAfter(signal));
        checkGone(family);
    }
}

TEST_CASE("no child outlives a match that ends") {
    const TempFolder folder;
    const std::string path = folder.path("ids");
    Process runner(matchOf(mockCommand(fmt::format("escape '{}'", path)), "cmd=random", {"--tc", "2", "--games", "1"}));
    CHECK(runner.wait().status == 0);
    checkGone(familyIn(path));
}

TEST_CASE("a print with no newline hides no answer, and a print about a move is none") {
    for (const char* habit : {"unended", "progress", "musing"}) {
        const auto lines = answersOf(matchOf(mockCommand(habit), "cmd=random", shortPair + Lines{"--depth", "1"}));
        CHECK_MESSAGE(fields(lines.back(), {"draws", "forfeits"}) == "2 0", lines.at(0).dump());
    }
    checkForfeit("no-newline", {"--movetime", "2000"}, "time", "'bestmove c3' with no newline");
}

} // namespace bagh::test
