#include "tests/tools/match/matches.hpp"

#include "tests/harness/needs_posix.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <list>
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
    std::vector<int> family(2);
    // On Windows the file has its name a moment before it can be opened.
    REQUIRE(eventually([&] { return !(std::ifstream(path) >> family[0] >> family[1]).fail(); }));
    return family;
}

void checkGone(const std::vector<int>& family) {
    for (const int process : family)
        CHECK(eventually([&] { return !isRunning(process); }));
}

} // namespace

TEST_CASE("an engine that crashes forfeits, with its last words") {
    checkForfeit("crash", {"--depth", "1"}, "crash", "status 1 before its move, after writing 'out of goats'");
    checkForfeit("killed", {"--depth", "1"}, "crash", isPosix() ? "signal 9" : "exception 0xC0000005");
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

TEST_CASE("a pause is on no clock and no timeout, in a match or an exam" * NeedsPosix{"a shell and SIGSTOP"}) {
    // The engine answers only after the runner is paused, and all runs share the one pause.
    const std::array<TempFolder, 4> folders;
    const auto engine = [&](std::size_t run) {
        return scriptedEngine(folders[run], "touch thinking; until [ -e paused ]; do sleep 0.01; done");
    };
    const Lines oneMove{"--games", "1", "--opening-plies", "0", "--max-plies", "1"};
    const std::string sample = folders[3].write("sample", "T3T/5/5/5/T3T g 20 0 ; draw ; c3\n");
    const std::array commands{matchOf(engine(0), "cmd=random", oneMove + Lines{"--tc", "2"}),
                              matchOf(engine(1), "cmd=random", oneMove + Lines{"--movetime", "1000"}),
                              matchOf(engine(2), "cmd=random", oneMove + Lines{"--depth", "1", "--timeout", "2"}),
                              Lines{"exam", sample, "--json", "--movetime", "1000", "--engine", engine(3)}};
    std::list<Process> runners;
    for (std::size_t run = 0; run < commands.size(); ++run) {
        runners.emplace_back(commands[run]);
        REQUIRE(eventually([&] { return std::filesystem::exists(folders[run].path("thinking")); }));
        runners.back().signal(Signal::pause);
        folders[run].write("paused", "");
    }
    std::this_thread::sleep_for(2200ms);
    for (Process& runner : runners) {
        runner.signal(Signal::resume);
        const Json first = jsonLines(runner.finish()).at(0);
        CHECK_MESSAGE((first.value("termination", "") == "max_plies" || first.value("move", Json()) == "c3"),
                      first.dump());
    }
}

TEST_CASE("a bound is never recorded as a score" * NeedsPosix{"a shell"}) {
    for (const char* const later : {"score cp 900 lowerbound", "score mate 2 upperbound pv c3", "score lowerbound cp 9",
                                    "score cp 900\tupperbound", "score cp 900 multipv 2", "string score cp 900"}) {
        const TempFolder folder;
        const std::string engine =
            scriptedEngine(folder, fmt::format("echo info depth 5 score cp 10; echo 'info depth 6 {}'", later));
        REQUIRE(runBagh(matchOf(engine, "cmd=random",
                                {"--games", "1", "--opening-plies", "0", "--max-plies", "1", "--depth", "6", "--out",
                                 folder.path("games")}))
                    .status == 0);
        CHECK_MESSAGE(contains(folder.read("games"), "c3 {+0.10/5}"), later);
    }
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
        const int status = runner.wait().status;
        // Wine gives 0 to a program that its console has ended.
        if (signal == Signal::kill || isPosix()) CHECK(status == statusAfter(signal));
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
