#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/tools/match/matches.hpp"
#include "tools/match/game_clock.hpp"
#include "tools/match/openings.hpp"
#include "tools/match/players/engine_spec.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {

TEST_CASE("each opening is played from both sides, and no two are alike") {
    const TempFolder folder;
    const Json summary =
        answersOf(matchOf("cmd=greedy", "cmd=random", {"--games", "40", "--seed", "1", "--out", folder.path("games")}))
            .back();
    const auto games = recordsIn(folder.read("games"));
    REQUIRE(games.size() == 40);
    std::set<std::uint64_t> openings;
    int wins = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const Position opening = games[i].game.positions()[4];
        CHECK(opening == games[i ^ 1].game.positions()[4]);
        CHECK(games[i].tag("White") == (i % 2 == 0 ? "greedy" : "random"));
        CHECK(games[i].tag("Seed") == "1");
        openings.insert(canonical(games[i].game.board(), opening).arrangement());
        wins += games[i].outcome == winFor(i % 2 == 0 ? Side::goats : Side::tigers) ? 1 : 0;
    }
    CHECK(openings.size() == 20);
    CHECK(summary.at("wins").get<int>() == wins);
    CHECK(wins > 25);
}

TEST_CASE("openings come from a file, and a bad one is reported and skipped") {
    const TempFolder folder;
    const std::string book =
        folder.write("book", "\xEF\xBB\xBF# my book\r\nC5 A1B2\r\nc3 c3\r\nB3B/5/2G2/5/B3B B 1\r\n");
    const Outcome outcome = runBagh(
        matchOf("cmd=greedy", "cmd=random", {"--games", "4", "--openings", book, "--out", folder.path("games")}));
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "opening 2: line 3: "));
    const auto games = recordsIn(folder.read("games"));
    REQUIRE(games.size() == 4);
    const Board& board = games[0].game.board();
    CHECK(formatMoves(board, games[1].game.moves().first(2)) == "c5 a1b2");
    CHECK(formatFen(board, games[2].game.positions().front()) == "T3T/5/2G2/5/T3T t 19 0");
}

TEST_CASE("three engines play a round robin") {
    const auto lines = answersOf(
        matchOf("cmd=random", "cmd=greedy", {"--engine", "cmd=random", "--games", "4", "--concurrency", "3"}));
    REQUIRE(lines.size() == 13);
    std::multiset<std::string> meetings;
    for (std::size_t i = 0; i < 12; ++i)
        meetings.insert(fields(lines[i], {"goats", "tigers"}));
    for (const std::string& meeting : meetings)
        CHECK(meetings.count(meeting) == 2);
    CHECK(meetings.contains(R"x("random (2)" "greedy")x"));
    CHECK(lines.back().at("pairings").size() == 3);
    for (const Json& engine : lines.back().at("engines"))
        CHECK(fields(engine, {"games"}) == "8");
}

TEST_CASE("the summary says how many games were stopped at --max-plies") {
    const Lines match{"match",    "--engine", "cmd=greedy", "--engine", "cmd=random", "--variant",
                      "hulimane", "--games",  "20",         "--seed",   "1"};
    const auto lines = answersOf(match + Lines{"--max-plies", "12", "--json"});
    const auto stopped =
        std::ranges::count_if(lines, [](const Json& line) { return line.value("termination", "") == "max_plies"; });
    CHECK((stopped > 0 && stopped < 20));
    CHECK(lines.back().at("max_plies_draws").get<int>() == stopped);
    CHECK(contains(runBagh(match + Lines{"--max-plies", "12"}).out,
                   fmt::format("--max-plies and drawn: {} of 20 games", stopped)));
    CHECK_FALSE(contains(runBagh(match + Lines{"--max-plies", "9999"}).out, "--max-plies"));
}

TEST_CASE("each engine gets the rules, its own options and its own limits") {
    const TempFolder folder;
    const auto lines = answersOf({"match",        "--json",
                                  "--variant",    "aaduhuli",
                                  "--repetition", "forbid",
                                  "--games",      "2",
                                  "--max-plies",  "12",
                                  "--depth",      "2",
                                  "--log",        folder.path("log"),
                                  "--each",       "option.Hash=1",
                                  "--engine",     baghCommand,
                                  "name=a",       "--engine",
                                  baghCommand,    "name=b",
                                  "nodes=50",     "option.MoveStyle=drop"});
    CHECK(fields(lines.back(), {"games", "forfeits"}) == "2 0");
    const std::string log = folder.read("log");
    for (const char* line :
         {"a > setoption name UCI_Variant value aaduhuli\n", "b > setoption name Repetition value forbid\n",
          "b > setoption name Hash value 1\n", "a > go depth 2\n", "b > go nodes 50\n", "b < bestmove P@"})
        CHECK_MESSAGE(contains(log, line), std::string(line));
    CHECK_FALSE(contains(log, "a < bestmove P@"));
    checkFails(matchOf(baghCommand, "cmd=random", {"--each", "option.Hash=many"}), 1, "refused a setting");
}

TEST_CASE("UGI engines play, whether named so or found out") {
    const TempFolder folder;
    const auto lines = answersOf({"match", "--json", "--games", "2", "--max-plies", "8", "--tc", "600+1", "--depth",
                                  "1", "--log", folder.path("log"), "--engine", mockCommand("ugi"), "name=a",
                                  "--engine", baghCommand, "name=b", "proto=ugi"});
    CHECK(fields(lines.back(), {"draws", "forfeits"}) == "2 0");
    const std::string log = folder.read("log");
    CHECK(contains(log, "[game 1] a > go p1time 601000 p2time 601000 p1inc 1000 p2inc 1000 depth 1\n"));
    CHECK(contains(log, "[game 2] b > uginewgame\n"));
}

TEST_CASE("an engine's name stays text in records and JSON") {
    const TempFolder folder;
    const std::string name = R"(Mock "1" \ <b>{)";
    const auto lines =
        answersOf(matchOf(mockCommand("sound"), "cmd=random",
                          {"--games", "1", "--max-plies", "6", "--depth", "1", "--out", folder.path("games")}));
    CHECK(lines.at(0).at("goats").get<std::string>() == name);
    const Record record = recordsIn(folder.read("games")).at(0);
    CHECK(record.tag("White") == name);
    CHECK(record.notes.at(0).after == 5);
    CHECK(record.notes.at(0).text == "+0.25/1");
    CHECK(answersOf({"review", folder.path("games"), "--json", "--depth", "1"}).at(0).at("goats").get<std::string>() ==
          name);
}

TEST_CASE("a clock gains its increment, and its time again after each period") {
    using namespace std::chrono_literals;
    GameClock clock(Clock{1000ms, 10ms, 2});
    clock.charge(400ms);
    CHECK(clock.reading().remaining == 620ms);
    CHECK(clock.reading().movesToGo == 1);
    clock.charge(650ms);
    CHECK(clock.reading().remaining == 980ms);
    CHECK(clock.least() == -30ms);
}

TEST_CASE("a wrong command line names its fault") {
    const auto check = [](const Lines& flags, std::string_view words) {
        checkFails(matchOf("cmd=random", "cmd=random", flags), 2, words);
    };
    check({"--tc", "fast"}, "'fast'");
    check({"--shard", "0/4"}, "I from 1 to N");
    check({"--resume"}, "--out");
    check({"--out", "-"}, "not '-'");
    check({"--log", "-"}, "not '-'");
    check({"--level", "6"}, "Level");
    check({"--sprt", "elo0=5", "elo1=0"}, "must be less");
    check({"--engine", "cmd=python3", "bot.py"}, "in quotes");
    check({"--engine", "cmd=random", "colour=red"}, "'colour'");
    checkFails({"match", "--engine", "cmd=random"}, 2, "--engine");
}

TEST_CASE("each plain line of a book is an opening, whatever stands around it") {
    const auto openingsIn = [](std::string_view text) {
        const TempFolder folder;
        Openings book(folder.write("book", text), {});
        CHECK_FALSE(book.skippedAny());
        Lines openings;
        for (int round = 0; round < 3; ++round) {
            const Game game = book.forRound(round);
            openings.push_back(formatMoves(game.board(), game.moves()));
        }
        return openings;
    };
    for (const char* text :
         {"1. c3 a1a2\nc5 e1e2\nb1 a5a4\n", "c3 a1a2\nSharp\nc5 e1e2\n1. b1 a5a4\n",
          "[\"c3\", \"a1a2\"]\n[\"c5\", \"e1e2\"]\n[\"b1\", \"a5a4\"]\n", "[My book]\nc3 a1a2\nc5 e1e2\nb1 a5a4\n",
          "[Event \"x\"]\n1. c3\na1a2\nc5 e1e2\nb1 a5a4\n"}) {
        INFO(std::string(text));
        CHECK(openingsIn(text) == Lines{"c3 a1a2", "c5 e1e2", "b1 a5a4"});
    }
    CHECK(openingsIn("1. c3 a1a2 2.\nb1 a5a4\n[Event \"x\"]\nc5 e1e2\nc4 a1a2 *\n1. b1 a5a4\n2. c3\n") ==
          Lines{"c3 a1a2 b1 a5a4", "c5 e1e2 c4 a1a2", "b1 a5a4 c3"});
}

TEST_CASE("the args of --each go to each engine that has none of its own") {
    const EngineSpec common = *parseEngineSpec(Lines{"args=--level 1"}, {});
    CHECK(parseEngineSpec(Lines{"cmd=bagh"}, common)->words == Lines{"bagh", "--level", "1"});
    CHECK(parseEngineSpec(Lines{"cmd=bagh", "args=-x"}, common)->words == Lines{"bagh", "-x"});
}

TEST_CASE("--level and --threads go to the engines of a match and an exam") {
    for (const Lines& command :
         {matchOf(baghCommand, "cmd=random", {"--games", "1", "--max-plies", "6"}), Lines{"exam"}}) {
        const TempFolder folder;
        const Lines flags{"--level", "2", "--threads", "2", "--depth", "1", "--log", folder.path("log")};
        CHECK(runBagh(command + flags, "TG2T/5/5/5/T3T t 15 4 ; win ; a5c5\n").status == 0);
        CHECK(contains(folder.read("log"), "> setoption name Level value 2\n"));
        CHECK(contains(folder.read("log"), "> setoption name Threads value 2\n"));
    }
}

} // namespace bagh::test
