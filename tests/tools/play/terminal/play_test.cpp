#include "tests/harness/boards.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/solved.hpp"
#include "tools/play/terminal/screen.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>

namespace bagh::test {
namespace {

std::string play(Lines arguments, std::string_view input) {
    arguments.insert(arguments.begin(), {"play", "--nodes", "2000"});
    const Outcome outcome = runBagh(arguments, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
}

std::string lastBoard(const std::string& output) {
    const std::size_t counts = output.rfind("In hand");
    return output.substr(output.rfind("\n\n", counts - 3));
}

} // namespace

TEST_CASE("two friends play a game to its end, and are told why moves are refused") {
    const std::string out =
        play({"--friend", "--variant", "hulimane"}, "b4\nwhat\nC1\r\nb4 b3\na3\nb3-b4\nb1\nb4xa2\na3\na2b4\nb2\n");
    CHECK(contains(out, "b4 is not empty."));
    CHECK(contains(out, "“what” is no move"));
    CHECK(contains(out, "Tigers win. The tigers have captured 2 goats."));
    CHECK(out.ends_with("The game is over.\n"));
    CHECK_FALSE(contains(out, "\x1b"));
}

TEST_CASE("the computer answers or opens, and undo takes back both moves") {
    const std::string out = play({}, "c3\nundo\nquit\nc3\n");
    CHECK(startingWith(Outcome{.out = out}.lines(), "The computer plays").size() == 1);
    CHECK(lastBoard(out) == lastBoard(play({}, "")));
    CHECK(contains(lastBoard(play({"--side", "tigers", "--level", "5"}, "")), "In hand: 19"));
    CHECK(contains(play({}, "draw\nresign\n"), "The computer plays on."));
}

TEST_CASE("a hint gives its reason, and is exact with tables") {
    const std::string out =
        play({"--friend", "--variant", "hulimane", "--tables", solvedFolder("hulimane")}, "c1\nb4b3\na3\nb3b4\nhint\n");
    CHECK(contains(out, "a2 saves the goat on a3. It is the only move that wins."));
}

TEST_CASE("the rules are those of the game in hand") {
    const std::string out = play({"--goats", "17", "--repetition", "forbid"}, "rules\nhelp\nmoves\n");
    for (const char* const part : {"17 goats", "bring back", "save FILE", "b5 c5 d5"})
        CHECK(contains(out, part));
    CHECK(contains(play({"--goats", "1"}, ""), "cannot make 5 captures"));
}

TEST_CASE("stacks show their heights, chains are typed point by point, and tigers are placed") {
    const std::string out = play({"--friend", "--variant", "baghguti"}, "b2 b3\nc5 a3 c5\nc5 a3 c3\n");
    CHECK(contains(out, "a chain passes over b4 only once"));
    CHECK(contains(lastBoard(out), "+---4---+---5---+"));
    CHECK(contains(lastBoard(out), "Captured: 2 of 20"));
    CHECK(contains(play({"--variant", "hatdiviyan", "--side", "tigers"}, ""), "Tigers in hand: 1\nTigers to move."));
}

TEST_CASE("every built-in board fits a terminal, with all of its lines") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        CAPTURE(variant.name);
        const std::string drawn = drawRoom(Room{Game(Rules(variant))}, false);
        CHECK_FALSE(contains(drawn, "Also joined"));
        CHECK(std::ranges::max(Outcome{.out = drawn}.lines(), {}, &std::string::size).size() <= 80);
    }
}

TEST_CASE("a saved game loads with its rules, and nothing is overwritten or lost unasked") {
    const TempFolder folder;
    const std::string file = folder.write("my game.pgn", "notes");
    const std::string moves = "a4\nb1b2\n";
    const Lines friends{"--friend", "--variant", "aaduhuli"};
    CHECK(contains(play(friends, moves + "save " + file), "is there already"));
    CHECK(folder.read("my game.pgn") == "notes");
    play(friends, moves + "save " + file + "\nsave '" + file + "'");

    const std::string board = lastBoard(play(friends, moves));
    CHECK(lastBoard(play({"--friend"}, "load " + file)) == board);
    CHECK(lastBoard(play({file}, "")) == board);
    const std::string bad = folder.write("bad.pgn", "1. c3 c3");
    const std::string kept = play(friends, moves + "load " + bad + "\nboard\n");
    CHECK(contains(kept, "cannot be read"));
    CHECK(lastBoard(kept) == board);
    CHECK(runBagh({"play", bad}).status == 1);
}

TEST_CASE("a saved game goes on between the same players, unless flags name others") {
    const TempFolder folder;
    const std::string tigers = folder.write("tigers.pgn", "");
    const std::string friends = folder.write("friends.pgn", "");
    const auto saving = [](const std::string& file) { return "save " + file + "\nsave " + file + "\n"; };
    play({"--side", "tigers", "--level", "3"}, saving(tigers));
    play({"--friend"}, "c3\n" + saving(friends));

    for (const std::string& out : {play({tigers}, ""), play({}, "load " + tigers)}) {
        CHECK(contains(out, "You play the tigers (T) against level 3."));
        CHECK_FALSE(contains(out, "The computer plays"));
    }
    CHECK_FALSE(contains(play({friends}, "a1a2\nc1\nnew\nc3\n"), "The computer plays"));
    CHECK_FALSE(contains(play({}, "load " + friends), "The computer plays"));
    CHECK(contains(play({tigers}, "new\n"), "The computer plays"));

    CHECK(contains(play({tigers, "--level", "1"}, ""), "the tigers (T) against level 1."));
    CHECK(contains(play({friends, "--level", "1"}, ""), "the tigers (T) against level 1."));
    CHECK(contains(play({tigers, "--friend"}, ""), "Two friends"));
    CHECK(contains(play({tigers, "--side", "goats"}, saving(tigers)), "the goats (G) against level 3."));
    CHECK(contains(play({tigers}, ""), "the goats (G) against level 3."));
}

TEST_CASE("a new game keeps the rules of the last, and does not replace its file unasked") {
    const TempFolder folder;
    const std::string other = folder.write("other.pgn", "[Variant \"lenchoa\"]\n*");
    CHECK(lastBoard(play({other}, "c1\nnew\n")) == lastBoard(play({"--variant", "lenchoa"}, "")));

    const std::string save = "save " + folder.write("h.pgn", "") + "\n";
    const std::string first = "c3\n" + save + save;
    for (const std::string& next : {std::string("new"), "load " + other}) {
        CHECK(play({"--friend"}, fmt::format("{}{}\n{}", first, next, save)).ends_with("to replace it.\n"));
        CHECK(contains(folder.read("h.pgn"), "1. c3"));
    }
}

TEST_CASE("a file that has changed since it was saved, or warned of, is not replaced unasked") {
    const TempFolder folder;
    const std::string save = "save " + folder.path("game.pgn");
    Process terminal({"play", "--friend"});
    const auto saves = [&] {
        terminal.send(save);
        return !contains(fmt::format("{}", fmt::join(terminal.ask("moves", "b5 c5"), " ")), "is there already");
    };
    CHECK((saves() && saves()));
    for (const char* const notes : {"notes", "more notes"}) {
        folder.write("game.pgn", notes);
        CHECK_FALSE(saves());
        CHECK(folder.read("game.pgn") == notes);
    }
    CHECK(saves());
    CHECK(contains(folder.read("game.pgn"), "[Variant"));
}

TEST_CASE("a new game keeps the players' names") {
    const TempFolder folder;
    const std::string named = folder.write("named.pgn", "[White \"Sita\"]\n[Black \"Ram\"]\n1. c3 *");
    play({named}, "new\nsave " + folder.path("next.pgn") + "\n");
    CHECK(contains(folder.read("next.pgn"), "[White \"Sita\"]\n[Black \"Ram\"]"));
    CHECK(!contains(folder.read("next.pgn"), "c3"));
}

TEST_CASE("a file's name may start at the home folder") {
    const TempFolder folder;
    const std::string home = std::filesystem::path(folder.write("notes", "")).parent_path().string();
    Process terminal({"play", "--friend"}, BAGH_BINARY, homeAt(home));
    for (const char* const line : {"c3", "save ~/x.pgn", "new", "load ~/x.pgn", "quit"})
        terminal.send(line);
    CHECK(contains(lastBoard(terminal.wait().out), "In hand: 19"));
    CHECK(contains(folder.read("x.pgn"), "1. c3"));
}

TEST_CASE("colour adds nothing but colour, and comes only on a terminal without NO_COLOR") {
    const Room room{gameOf("startpos moves c3")};
    CHECK(std::regex_replace(drawRoom(room, true), std::regex("\x1b\\[[0-9;]*m"), "") == drawRoom(room, false));

    if (!hasPosix("a pseudo-terminal")) return;
    const auto isColoured = [](const std::string& setting) {
        const char* const script = "import pty, sys; pty.spawn(sys.argv[1:])";
        Process terminal({"python3", "-c", script, "env", "TERM=xterm", setting, BAGH_BINARY, "play"}, "/usr/bin/env");
        terminal.send("quit");
        const std::string out = terminal.wait().out;
        REQUIRE(contains(out, "Goats to move"));
        return contains(out, "\x1b[");
    };
    CHECK(isColoured("NO_COLOR="));
    CHECK_FALSE(isColoured("NO_COLOR=1"));
}

} // namespace bagh::test
