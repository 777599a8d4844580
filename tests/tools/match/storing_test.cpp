// What a match reports is in its files, or it says that it is not.

#include "tests/harness/failing_disk.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/tools/match/matches.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines smallMatch(const std::string& out, int games) {
    return matchOf("cmd=greedy", "cmd=random",
                   {"--variant", "hulimane", "--no-tables", "--seed", "7", "--resume", "--out", out, "--games",
                    std::to_string(games)});
}

std::string gamesOfSmallMatch(int games) {
    const TempFolder folder;
    REQUIRE(runBagh(smallMatch(folder.path("games"), games)).status == 0);
    return folder.read("games");
}

/// Six games of one move. The first engine runs `command` in `folder` before its move of game 3.
Lines disturbedMatch(const TempFolder& folder, std::string_view command) {
    return matchOf(scriptedEngine(folder, fmt::format("if [ $n = 2 ]; then {}; fi", command)), "cmd=random",
                   {"--games", "6", "--opening-plies", "0", "--max-plies", "1", "--depth", "1", "--out",
                    folder.path("games"), "--log", folder.path("log")});
}

} // namespace

TEST_CASE("whichever call fails, a match keeps every game that it has reported, and can be resumed" *
          NeedsLinux{"a preloaded library"}) {
    const std::string whole = gamesOfSmallMatch(3);
    failEachCall([&](const FailingDisk& disk) {
        const Lines match = smallMatch(disk.folder.write("games", whole.substr(0, whole.find("[Event ", 1) + 30)), 3);
        Outcome outcome = disk.run(match, "games");
        const std::size_t reported = 1 + startingWith(outcome.lines(), "{\"game\":").size();
        const std::size_t reportedEnd = whole.rfind("[Event", whole.find(fmt::format("[Round \"{}\"]", reported + 1)));
        CHECK(disk.folder.read("games").starts_with(reported == 3 ? whole : whole.substr(0, reportedEnd - 2)));
        CHECK(contains(outcome.out, "\"wins\"") == (outcome.status == 0));
        CHECK(runBagh(match).status == 0);
        CHECK(disk.folder.read("games") == whole);
        return outcome;
    });
}

TEST_CASE("whichever call fails, --merge leaves all the games or none" * NeedsLinux{"a preloaded library"}) {
    const TempFolder folder;
    const std::string whole = gamesOfSmallMatch(3);
    failEachCall(
        [&](const FailingDisk& disk) {
            Outcome outcome = disk.run(
                {"match", "--merge", folder.write("games", whole), "--out", disk.folder.path("merged")}, "merged");
            const std::string merged = disk.folder.read("merged");
            CHECK((merged == whole || (merged.empty() && outcome.status != 0)));
            return outcome;
        },
        {DiskFault::once, DiskFault::lasting, DiskFault::shortWrite, DiskFault::garbledWrite});
}

TEST_CASE("whichever call to the log fails, the match is played, and ends in an error" *
          NeedsLinux{"a preloaded library"}) {
    const TempFolder folder;
    failEachCall(
        [&](const FailingDisk& disk) {
            Outcome outcome = disk.run(matchOf(scriptedEngine(folder, ":"), "cmd=random",
                                               {"--games", "1", "--opening-plies", "0", "--max-plies", "1", "--depth",
                                                "1", "--log", disk.folder.path("log")}),
                                       "log");
            CHECK(fields(jsonLines(outcome).at(1), {"games", "forfeits"}) == "1 0");
            return outcome;
        },
        {DiskFault::once, DiskFault::garbledWrite});
}

TEST_CASE("a match or an exam whose file is disturbed fails, and names it" * NeedsPosix{"a shell"}) {
    for (const char* const command :
         {"rm $f", "cp $f copy && mv copy $f", ": >$f", "printf '?' 1<>$f", "tr a b <$f >copy && cat copy >$f"}) {
        for (const char* const file : {"games", "log"}) {
            const TempFolder folder;
            CAPTURE(command);
            checkFails(disturbedMatch(folder, fmt::format("f={}; {}", file, command)), 1,
                       "cannot write to '" + folder.path(file));
            if (std::string_view(file) == "log") CHECK(recordsIn(folder.read("games")).size() == 6);
        }
    }
    const TempFolder folder;
    checkFails({"exam", folder.write("sample", "T3T/5/5/5/T3T g 20 0 ; draw ; c3\n"), "--depth", "1", "--log",
                folder.path("log"), "--engine", scriptedEngine(folder, "rm log")},
               1, "log': it was removed");
}

TEST_CASE("a file that is only touched is no fault" * NeedsPosix{"a shell"}) {
    const TempFolder folder;
    CHECK(runBagh(disturbedMatch(folder, "touch games log; chmod 600 games log")).status == 0);
}

TEST_CASE("a tail of NUL bytes is a cut like any other") {
    const TempFolder folder;
    const std::string whole = gamesOfSmallMatch(2);
    const std::size_t last = whole.rfind("[Event");
    for (const std::size_t size : {std::size_t{0}, std::size_t{3}, last - 3, last - 2, last, last + 200,
                                   whole.size() - 3, whole.size() - 1, whole.size()}) {
        CAPTURE(size);
        CHECK(runBagh(smallMatch(folder.write("cut", whole.substr(0, size) + std::string(700, '\0')), 2)).status == 0);
        CHECK(folder.read("cut") == whole);
    }
    if (!hasPosix("a shell")) return;
    for (const std::string start : {"", "0.0012 [sta", "0.0012 [start] bot > uci\n0.00"}) {
        const TempFolder other;
        other.write("log", start + std::string(700, '\0'));
        CHECK(runBagh(disturbedMatch(other, ":")).status == 0);
        CHECK(contains(other.read("log"), std::string_view("\0\n0.", 4)));
        std::filesystem::remove(other.path("games"));
        CHECK(runBagh(disturbedMatch(other, ":")).status == 0);
    }
}

TEST_CASE("--resume and --merge read a match of version 1") {
    const TempFolder books;
    const Lines withBook{"--openings", books.write("book", "b2 b4a3\nT/3/3/G2 t 4 0\n"), "--quiet-limit", "6"};
    for (const auto& [name, flags] : {std::pair{"match-v1.pgn", Lines()}, {"match-with-openings-v1.pgn", withBook}}) {
        const TempFolder folder;
        std::filesystem::copy(std::string(BAGH_TESTS_DIR "/tools/match/data/") + name, folder.path("games"));
        const std::string old = folder.read("games");
        const auto lines = answersOf(smallMatch(folder.path("games"), 4) + flags);
        CHECK(lines.size() == 3);
        CHECK(lines.back().dump() == answersOf(smallMatch(folder.path("new"), 4) + flags).back().dump());
        CHECK(folder.read("games").starts_with(old));
        CHECK(answersOf({"match", "--json", "--merge", folder.path("games")}).back().dump() == lines.back().dump());
    }
}

TEST_CASE("a limit on the size of files gives a message, and leaves whole games" * NeedsLinux{"prlimit"}) {
    const TempFolder folder;
    const Outcome limited =
        Process(Lines{"--fsize=2048", BAGH_BINARY} + smallMatch(folder.path("games"), 20), "prlimit").finish();
    CHECK(limited.status == 1);
    CHECK(contains(limited.err, "games': File too large"));
    CHECK(recordsIn(folder.read("games")).size() == limited.lines().size());

    const Outcome help =
        Process({"--fsize=100", "sh", "-c", R"("$0" --help >"$1")", BAGH_BINARY, folder.path("help")}, "prlimit")
            .finish();
    CHECK(help.status == 1);
    CHECK(contains(help.err, "the standard output: File too large"));
}

TEST_CASE("the standard streams and a match's files never write over each other" * NeedsPosix{"a shell"}) {
    const TempFolder folder;
    const auto inShell = [&](const std::string& redirection, const Lines& arguments) {
        return Process(Lines{"-c", R"("$@" )" + redirection, folder.path("all"), BAGH_BINARY} + arguments, "sh")
            .finish();
    };
    CHECK(contains(inShell(">&-", smallMatch(folder.path("games"), 2)).err, "cannot write to the standard output"));
    CHECK(recordsIn(folder.read("games")).size() == 1);

    CHECK(inShell(R"(>"$0")", smallMatch("/dev/stdout", 1)).status == 0);
    CHECK(folder.read("all").starts_with(gamesOfSmallMatch(1) + "{\"game\":1"));
}

} // namespace bagh::test
