#include "tests/harness/needs_posix.hpp"
#include "tests/harness/solved.hpp"
#include "tests/tools/match/matches.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

Lines builtInMatch(const std::string& out, const Lines& flags = {"--games", "6", "--seed", "7"}) {
    return matchOf("cmd=greedy", "cmd=random", Lines{"--out", out} + flags);
}

/// The games of these files in the order of their rounds, by way of a new file.
std::string merged(const TempFolder& folder, const Lines& paths) {
    std::filesystem::remove(folder.path("merged"));
    CHECK(runBagh(Lines{"match", "--out", folder.path("merged"), "--merge"} + paths).status == 0);
    return folder.read("merged");
}

} // namespace

TEST_CASE("--out never overwrites") {
    const TempFolder folder;
    const std::string path = folder.path("games");
    REQUIRE(runBagh(builtInMatch(path)).status == 0);
    const std::string games = folder.read("games");
    checkFails(builtInMatch(path), 1, "never overwritten");
    checkFails({"match", "--merge", path, "--out", path}, 1, "never overwritten");
    checkFails(builtInMatch(path, {"--resume", "--log", path}), 2, "the same file");
    checkFails(builtInMatch(path, {"--resume", "--seed", "8"}), 1, "cannot resume");
    checkFails(builtInMatch(path, {"--resume", "--captures", "2"}), 1, "cannot resume");
    CHECK(folder.read("games") == games);

    for (const std::string& text : {std::string("my notes\n"), std::string("1. c3 a1b2 1-0\n"), games + "my notes"}) {
        checkFails(builtInMatch(folder.write("other", text), {"--resume"}), 1, "cannot resume");
        CHECK(folder.read("other") == text);
    }
}

TEST_CASE("a refused --resume names the settings that differ, and no others") {
    const TempFolder folder;
    const auto match = [&](const Lines& more) {
        return builtInMatch(folder.path("games"), {"--games", "2", "--resume"}) + Lines{"--each", "option.Key=secret"} +
               more;
    };
    REQUIRE(runBagh(match({"--seed", "7"})).status == 0);
    CHECK_FALSE(contains(folder.read("games"), "secret"));
    for (const auto& [more, words] : std::vector<std::pair<Lines, std::string>>{
             {{"--seed", "8"}, "--seed (7 there, 8 here)"},
             {{"--max-plies", "9", "--captures", "2"}, "--captures (5 there, 2 here); --max-plies (400 there, 9 here)"},
             {{"--level", "2"}, "Level (not set there, 2 here)"},
             {{"--opening-plies", "2"}, "--opening-plies (not set there, 2 here)"},
             {{"--openings", folder.write("book", "c3\n")}, "--openings (not set there, set here)"},
             {{"--engine", "cmd=random"}, "the number of engines (2 there, 3 here)"},
             {{"option.Key=other"}, "engine 1's option.key; engine 2's option.key"},
             {{"--depth", "2"},
              "engine 1's limits (tc=1+0.01 there, depth=2 here); engine 2's limits (tc=1+0.01 there, depth=2 here)"}})
        checkFails(match(more), 1, "differ from this match in " + words + "\n");
    checkFails(
        matchOf("cmd=greedy", "cmd=greedy", {"--each", "option.Key=secret", "--resume", "--out", folder.path("games")}),
        1, "in engine 2's name ('random' there, 'greedy (2)' here); engine 2's cmd\n");

    std::filesystem::copy(BAGH_TESTS_DIR "/tools/match/data/match-v1.pgn", folder.path("old"));
    checkFails(builtInMatch(folder.path("old"), {"--resume", "--variant", "hulimane", "--goats", "6"}), 1,
               "in --goats (5 there, 6 here)\n");
}

TEST_CASE("a full disk stops the match" * NeedsLinux{"/dev/full"}) {
    checkFails(builtInMatch("/dev/full"), 1, "cannot write to '/dev/full'");
}

TEST_CASE("--resume after kills loses and doubles no game") {
    const TempFolder folder;
    const auto match = [&](const char* out) {
        return matchOf(baghCommand, "cmd=random",
                       {"--variant", "lenchoa", "--depth", "1", "--games", "60", "--seed", "3", "--max-plies", "24",
                        "--concurrency", "2", "--resume", "--out", folder.path(out)});
    };
    const Json whole = answersOf(match("whole")).back();

    for (int kill = 0; kill < 2; ++kill) {
        Process runner(match("pieces"));
        const Json first = Json::parse(runner.until("{").back());
        runner.signal(Signal::kill);
        runner.wait();
        CHECK(contains(folder.read("pieces"), fmt::format("[Round \"{}\"]", first.value("game", 60))));
    }
    // A kill can cut the last game short.
    const auto isWhole = [](const RecordEntry& entry) { return entry.record && entry.closed; };
    const auto saved = static_cast<std::size_t>(std::ranges::count_if(readRecords(folder.read("pieces")), isWhole));
    const auto rest = answersOf(match("pieces"));
    CHECK(saved + rest.size() - 1 == 60);
    CHECK(rest.back().dump() == whole.dump());
    CHECK(recordsIn(folder.read("pieces")).size() == 60);
    CHECK(merged(folder, {folder.path("pieces")}) == merged(folder, {folder.path("whole")}));
}

TEST_CASE("--resume mends a file that stops anywhere in a game") {
    const TempFolder folder;
    REQUIRE(runBagh(builtInMatch(folder.path("whole"))).status == 0);
    const std::string whole = folder.read("whole");
    const std::size_t last = whole.rfind("[Event");
    for (const std::size_t size : {std::size_t{3}, last - 2, last - 1, last, last + 5, last + 200,
                                   whole.rfind("]\n") + 2, whole.size() - 20, whole.size() - 3}) {
        CAPTURE(size);
        CHECK(runBagh(builtInMatch(folder.write("cut", whole.substr(0, size))) + Lines{"--resume"}).status == 0);
        CHECK(folder.read("cut") == whole);
    }
}

TEST_CASE("--resume finds the seed, and can lengthen a match") {
    const TempFolder folder;
    REQUIRE(runBagh(builtInMatch(folder.path("games"), {"--games", "3"})).status == 0);
    const auto lines = answersOf(builtInMatch(folder.path("games"), {"--games", "5", "--resume"}));
    REQUIRE(lines.size() == 3);
    CHECK(fields(lines[0], {"game"}) + fields(lines[1], {"game"}) + fields(lines[2], {"games"}) == "455");
}

TEST_CASE("two matches cannot write to one file") {
    const TempFolder folder;
    const Lines match = builtInMatch(folder.path("games"), {"--games", "100000", "--resume"});
    Process first(match); // it stands still once its output is no longer read
    first.until("{");
    checkFails(match, 1, "another match is writing");
}

TEST_CASE("shards under GNU parallel merge to the games of an unsharded match" * NeedsPosix{"GNU parallel"}) {
    const TempFolder folder;
    const Lines match =
        matchOf(baghCommand, "cmd=greedy",
                {"--engine", "cmd=random", "--depth", "2", "--games", "6", "--seed", "5", "--max-plies", "40"});
    const Json whole = answersOf(match + Lines{"--out", folder.path("whole")}).back();

    const Outcome sharded =
        Process(Lines{"PARALLEL_HOME=" + folder.path(), "parallel", "--quote", "--jobs", "2", BAGH_BINARY} + match +
                    Lines{"--shard", "{}/4", "--out", folder.path("shard-{}"), ":::", "1", "2", "3", "4"},
                "env")
            .finish();
    REQUIRE_MESSAGE(sharded.status == 0, sharded.err);
    const Lines shards{folder.path("shard-4"), folder.path("shard-1"), folder.path("shard-3"), folder.path("shard-2")};
    CHECK(recordsIn(folder.read("shard-1")).size() == 6);
    CHECK(recordsIn(folder.read("whole")).size() == 18);
    CHECK(merged(folder, shards) == folder.read("whole"));
    CHECK(answersOf(Lines{"match", "--json", "--merge"} + shards).back().dump() == whole.dump());
}

TEST_CASE("--merge counts a game once, and names what is missing, bad or foreign") {
    const TempFolder folder;
    const std::string half = folder.path("half");
    REQUIRE(runBagh(builtInMatch(half, {"--games", "8", "--shard", "1/2"})).status == 0);
    const Outcome twice = runBagh({"match", "--json", "--merge", half, half});
    CHECK(fields(jsonLines(twice).at(0), {"games"}) == "4");
    CHECK(contains(twice.err, "only 4 of the match's 8 games are here; the first one missing is 3"));

    const std::string text = folder.read("half");
    const Outcome cut = runBagh({"match", "--json", "--merge", folder.write("cut", text.substr(0, text.size() - 6))});
    CHECK(cut.status == 1);
    CHECK(contains(cut.err, "game 4: "));
    CHECK(fields(jsonLines(cut).at(0), {"games"}) == "3");

    REQUIRE(runBagh(builtInMatch(folder.path("foreign"))).status == 0);
    checkFails({"match", "--merge", half, folder.path("foreign")}, 1, "from another match");
}

TEST_CASE("games of engines that were set up differently are never pooled") {
    const TempFolder folder;
    const auto match = [&](const char* out, const Lines& settings) {
        return Lines{"match",
                     "--variant",
                     "hulimane",
                     "--depth",
                     "1",
                     "--games",
                     "2",
                     "--seed",
                     "1",
                     "--openings",
                     folder.write("book", "b2\n"),
                     "--resume",
                     "--out",
                     folder.path(out),
                     "--engine",
                     "cmd=random",
                     "--engine",
                     baghCommand} +
               settings;
    };
    REQUIRE(runBagh(match("games", {})).status == 0);
    for (const Lines& settings : {Lines{"args=--level 1"}, Lines{"dir=/"}, Lines{"--no-network"}, Lines{"--level", "1"},
                                  Lines{"--option", "Level=1"}, Lines{"--tables", solvedFolder("hulimane")}}) {
        CAPTURE(settings.front());
        checkFails(match("games", settings), 1, "cannot resume");
        std::filesystem::remove(folder.path("other"));
        REQUIRE(runBagh(match("other", settings)).status == 0);
        checkFails({"match", "--merge", folder.path("games"), folder.path("other")}, 1, "from another match");
    }
}

TEST_CASE("shards may keep their tables and their home folders in other places" * NeedsPosix{"symbolic links"}) {
    const TempFolder first;
    const TempFolder second;
    for (const TempFolder* home : {&first, &second}) {
        std::filesystem::copy(solvedFolder("hulimane"), home->path("tables"));
        std::filesystem::create_symlink(BAGH_BINARY, home->path("engine"));
        const Lines match = matchOf("cmd=" + home->path("engine"), "cmd=random",
                                    {"--each", "dir=" + home->path("tables"), "--variant", "hulimane", "--tables",
                                     home->path("tables"), "--depth", "1", "--games", "4", "--shard",
                                     home == &first ? "1/2" : "2/2", "--out", home->path("games")});
        REQUIRE(Process(match, BAGH_BINARY, homeAt(home->path())).finish().status == 0);
    }
    CHECK(recordsIn(merged(first, {first.path("games"), second.path("games")})).size() == 4);
}

TEST_CASE("--log adds to a log, and to nothing else") {
    const TempFolder folder;
    const auto logged = [&](const char* log) {
        return matchOf(baghCommand, "cmd=random",
                       {"--games", "1", "--depth", "1", "--max-plies", "6", "--log", folder.path(log)});
    };
    REQUIRE(runBagh(builtInMatch(folder.path("games"))).status == 0);
    const std::string games = folder.read("games");
    checkFails(logged("games"), 1, "something other than a log");
    CHECK(folder.read("games") == games);
    REQUIRE(runBagh(logged("log")).status == 0);
    const std::string log = folder.read("log");
    CHECK(runBagh(logged("log")).status == 0);
    CHECK(folder.read("log").starts_with(log));
}

TEST_CASE("--merge fails while games are missing, unless the test is decided") {
    const TempFolder folder;
    const std::string half = folder.path("half");
    REQUIRE(runBagh(builtInMatch(half, {"--games", "400", "--shard", "1/2"})).status == 0);
    const Lines merge{"match", "--merge", half, "--out", folder.path("merged")};
    checkFails(merge, 1, "only 200 of the match's 400 games");
    checkFails(merge, 1, "or remove this one first");
    CHECK(runBagh({"match", "--merge", half, "--sprt", "elo0=0", "elo1=50"}).status == 0);
}

TEST_CASE("--merge refuses a test of three engines before it writes") {
    const TempFolder folder;
    REQUIRE(runBagh(builtInMatch(folder.path("games"), {"--games", "2", "--engine", "cmd=random"})).status == 0);
    checkFails({"match", "--merge", folder.path("games"), "--sprt", "elo1=5", "--out", folder.path("merged")}, 2,
               "two engines");
    CHECK_FALSE(std::filesystem::exists(folder.path("merged")));
}

} // namespace bagh::test
