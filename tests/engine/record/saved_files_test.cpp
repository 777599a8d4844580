#include "engine/support/text.hpp"
#include "tests/engine/record/games.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace bagh::test {
namespace {

const Lines oneGame{"c3 a1b2 d3 b2d4 *"};
const Lines twoGames{"c3 a1b2 d3 b2d4 *", "c5 e1d2 c4 a1a2 *"};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string utf16(std::string_view ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii)
        bytes += bigEndian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

} // namespace

TEST_CASE("a file reviews the same however an editor saved it") {
    const TempFolder folder;
    const auto review = [&](const std::string& bytes) {
        const Outcome outcome = runBagh({"review", folder.write("games.pgn", bytes), "--json", "--depth", "1"});
        CHECK(outcome.err == "");
        return outcome.out;
    };
    const std::string clean = sampleText("format-1.pgn") + sampleText("xboard.pgn");
    const std::string windows = replaced(clean, "\n", "\r\n");
    const std::string expected = review(clean);
    REQUIRE(splitLines(expected).size() == 4);
    for (const std::string& bytes :
         {windows, replaced(clean, "\n", "\r"), std::string(byteOrderMark) + windows, utf16(windows, false),
          utf16(clean, true), "Club night, 3 March\n\n" + clean, replaced(clean, "\n\n", "\n"),
          replaced(clean, "\n", " \t\n\n"), std::string(trim(clean))})
        CHECK(review(bytes) == expected);
}

TEST_CASE("letter case changes no game") {
    for (const char* name : {"format-1.pgn", "xboard.pgn"}) {
        std::string text = sampleText(name);
        const Lines expected = gamesIn(text);
        CHECK(gamesIn(toLower(text)) == expected);
        for (char& c : text)
            if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        CHECK(gamesIn(text) == expected);
    }
}

TEST_CASE("a game reads however it was typed") {
    checkEach({"1.c3 a1b2 2.d3 b2d4", "1) c3 a1-b2\n2) d3 b2xd4\n", "1. c3 1... a1b2 2. d3 2... b2d4",
               "c3, a1b2, d3, b2d4", "c3;a1b2;d3;b2d4", "c3\ta1b2\nd3\tb2d4", "c3\na1b2\nd3\nb2d4",
               "1. c3 a1b2 2.\nd3 b2d4", "c3 a1b2\n\nd3 b2d4", "Moves: C3 A1B2 D3 B2D4",
               "1.\u00A0c3\u00A0a1b2 2. d3 b2d4"},
              oneGame);
}

TEST_CASE("comments, side lines, marks and titles are passed over") {
    checkEach({"1. c3 {the centre,\nwith e3 next} a1b2 2. d3?? b2d4! $1",
               "1. c3 a1b2 2. d3 (2. d4 (2. a1) {)} e1e2) b2d4", "# played at home\nc3 a1b2 ; or a1a2\nd3 b2d4 // ouch",
               "% exported\n1. c3 a1b2 2. d3 b2d4", "My best game (2024)\n\nc3 a1b2 d3 b2d4",
               "Game 1: Sita v Ram\n1. c3 a1b2 2. d3 b2d4\nA short one.",
               "[White \"Sita\"] aged nine\n[Black \"Ram\"]\n1. c3 a1b2 2. d3 b2d4",
               "[Event \"a name that was\nwrapped\"]\n[White “Sita”]\n1. c3 a1b2 2. d3 b2d4"},
              oneGame);
}

TEST_CASE("several games are told apart") {
    checkEach({"c3 a1b2 d3 b2d4\nc5 e1d2 c4 a1a2", "c3 a1b2\nd3 b2d4\n\nc5 e1d2\nc4 a1a2\n",
               "1. c3 a1b2 2. d3 b2d4\n1. c5 e1d2 2. c4 a1a2", "c3 a1b2 d3 b2d4 * c5 e1d2 c4 a1a2 *",
               "Game one\nc3 a1b2 d3 b2d4\nGame two\nc5 e1d2 c4 a1a2",
               "[Round \"1\"]\nc3 a1b2 d3 b2d4\n[Round \"2\"]\nc5 e1d2 c4 a1a2"},
              twoGames);
}

TEST_CASE("a bad game is reported by number, with its line, move and reason, and the rest are read") {
    const Lines games = gamesIn("1. c3 a1b2 2. d3 b2d4 *\n\n1. c3 a1b2\n2. c3 b2a1 *\n\n1. c5 e1d2 2. c4 a1a2 *\n");
    REQUIRE(games.size() == 3);
    CHECK(Lines{games[0], games[2]} == twoGames);
    CHECK(games[1] == "game 2, line 4: illegal move 'c3': c3 is not empty (ply 3)");
}

TEST_CASE("a mistyped move is never dropped in silence") {
    for (const char* text : {"1. c3 a1b2 2. dd b2d4", "c3 a1b2\noops\nb2d4", "c3 a1b2 d3 b2d4 f9",
                             "1. c3 a1b2\n2. xx yy\n", "[FEN \"TG2T/5/5/5/T3T t 15 4\"]\n1... a5c5 2. c3"}) {
        INFO(std::string(text));
        const Lines games = gamesIn(text);
        REQUIRE(games.size() == 1);
        CHECK(games[0].starts_with("game 1, line "));
    }
}

TEST_CASE("what is left open spoils only its own game") {
    for (const char* opener : {"{never closed", "(2. d3"}) {
        const Lines games = gamesIn(fmt::format("[Round \"1\"]\n1. c3 a1b2 {}\n\n[Round \"2\"]\n1. c5 *", opener));
        REQUIRE(games.size() == 2);
        CHECK(contains(games[0], "never closes"));
        CHECK(games[1] == "c5 *");
    }
}

TEST_CASE("a line past the limit is refused, and the next game is read") {
    const Outcome outcome =
        runBagh({"review", "--json", "--depth", "1"}, std::string(2 * mebibyte, 'c') + "\n1. c3 a1b2 *\n");
    CHECK(outcome.status == 1);
    REQUIRE(outcome.lines().size() == 2);
    CHECK(contains(outcome.lines()[0], "1 MiB"));
    CHECK(contains(outcome.lines()[1], "T3T/5/2G2/1T3/4T g 19 0"));
}

TEST_CASE("a line that starts with a mistyped move is no prose") {
    for (const auto& [text, move] : {std::pair{"c3 a1a2\nbl a5a4\nc1 e1e2\n", "'bl'"},
                                     {"[Event \"x\"]\n1. c3 a1a2\nbl aSa4\n3. c1 e1e2 *\n", "'bl'"},
                                     {"cc a1a2\n\nc3 a1a2\n", "'cc'"},
                                     {"c3 a1a2\nbl aSaA\nc1 e1e2\n", "'bl'"},
                                     {"c3 a1a2\n1b a5a4 well played\nc1 e1e2\n", "'1b'"},
                                     {"c3 a1a2\noops a5a4\nc1 e1e2\n", "'oops'"},
                                     {"c3\nala2 b1\na5a4\n", "'ala2'"},
                                     {"c3 a1a2\nf9 1-0\n", "'f9'"},
                                     {"f9\n", "'f9'"},
                                     {"c3 a1a2\nc9 hmm\nd1 a2a1\n", "'c9'"},
                                     {"c3 a1a2\nbl a2->a1\nd1 a2a1\n", "'bl'"},
                                     {"c3; a1a2; oops; a5a4", "'oops'"},
                                     {"c3; a1a2; bl", "'bl'"}}) {
        INFO(std::string(text));
        const Lines games = gamesIn(text);
        REQUIRE(!games.empty());
        CHECK(games[0].starts_with("game 1, line "));
        CHECK(contains(games[0], move));
    }
}

TEST_CASE("move numbers may be left out, but may not run ahead of the moves") {
    CHECK(gamesIn("1. c3 a1a2\n3. c1 e1e2 *") == Lines{"game 1, line 2: moves are missing before move 3 (ply 3)"});
    CHECK(gamesIn("2. c1 e1e2 *") == Lines{"game 1, line 1: moves are missing before move 2 (ply 1)"});
    checkEach({"1. c3 a1a2\nb1 a5a4\n3. c1 e1e2", "1. c3 2. a1a2 3. b1 4. a5a4 5. c1 6. e1e2"},
              {"c3 a1a2 b1 a5a4 c1 e1e2 *"});
    CHECK(gamesIn("T3T/5/2G2/5/T3T t 19 0\n23... a1a2 24. b1") == Lines{"a1a2 b1 *"});
}

TEST_CASE("a bare list may follow a numbered game that has no result") {
    checkEach({"1. c3 a1b2 2. d3 b2d4\nc5 e1d2 c4 a1a2", "1. G33 B5142 2. G34 Bx4224\np20,m4433,p21,m0403",
               "[Round \"1\"]\n1. c3 a1b2 2. d3 b2d4\n\nc5 e1d2 c4 a1a2"},
              twoGames);
    CHECK(gamesIn("1. c3 a1a2\n2. b1 a5a4\n\n3. c1 e1e2") == Lines{"c3 a1a2 b1 a5a4 c1 e1e2 *"});
}

TEST_CASE("semicolons between moves start no comment") {
    checkEach({"c3; a1b2; d3; b2d4", "c3 ; a1b2 ; $1 d3 ; b2d4", "c3 ; a1b2 ; d3 ; b2d4", "1. c3 a1b2; 2. d3 b2d4;",
               R"("c3";"a1b2";"d3";"b2d4")", "c3; a1b2; d3; b2d4; a quick capture",
               "c3 a1b2 ; a1a2\nd3 b2d4; e1e2 was slower\n; c1; e1e2"},
              oneGame);
}

TEST_CASE("a comment after a semicolon may name moves") {
    checkEach({"1. c3 a1b2; a1a2\n2. d3 b2d4; e1e2", "c3 a1b2 ; best; b1\nd3 b2d4",
               "c3 a1b2 ;b1 is better; d1\nd3 b2d4", "1;c3;a1b2;good\n2;d3;b2d4;ouch", "c3 a1b2; d3 b2d4"},
              oneGame);
}

TEST_CASE("games may have numbered headings or labels") {
    checkEach({"Game 1\nc3 a1b2 d3 b2d4\nGame 2\nc5 e1d2 c4 a1a2", "c3 a1b2 d3 b2d4\nGame(2)\nc5 e1d2 c4 a1a2",
               "1. c3 a1b2 2. d3 b2d4\nRound 2\n1. c5 e1d2 2. c4 a1a2", "1) c3 a1b2 d3 b2d4 *\n2) c5 e1d2 c4 a1a2 *"},
              twoGames);
    checkEach({"1. c3 a1b2\nPage 2\n2. d3 b2d4", "1. c3 1. ... a1b2 2. d3 2. … b2d4", "c3 a1->b2 d3 b2→d4"}, oneGame);
}

TEST_CASE("labels in a title are no moves") {
    for (const std::string title : {"U12 final", "G1 vs B2", "B2 v C3", "U12", "Rd1 of the cup", "Group A1"})
        checkEach({fmt::format("{0}\nc3 a1b2 d3 b2d4\n\n{0}\n1. c5 e1d2 2. c4 a1a2", title)}, twoGames);
}

TEST_CASE("a result may come with words") {
    checkEach({"c3 a1b2\nResult: 1-0", "1. c3 a1b2\n\nResult: 1-0\n", "c3 a1b2 Result: 1-0", "c3 a1b2\nGoats win 1-0",
               "c3 a1b2\nFinal result: 1-0", "c3 a1b2\n1-0 by resignation", "[Round \"1\"]\nResult: 1-0\nc3 a1b2 1-0"},
              {"c3 a1b2 1-0"});
}

TEST_CASE("a tail of zeros reads like any other cut") {
    const std::string text = "[White \"Sita\"]\n\n1. c3 {good} a1b2 2. d3 b2d4 1-0\n\n";
    for (std::size_t kept = 2; kept <= text.size(); ++kept)
        checkEach({text.substr(0, kept) + std::string(700, '\0')}, gamesIn(text.substr(0, kept)));
}

TEST_CASE("long dashes, colours and symbols after tags change no game") {
    checkEach({"c3 a1–b2 d3 b2×d4", "c3\na1—b2\nd3\nb2d4",
               "\x1b[1;32m1. c3\x1b[m a1b2 2. \x1b[31md3\x1b(B\x1b[0m b2d4\x1b[",
               "\x1b[2m[White \"Sita\"]\x1b[m\n1. c3 a1b2 2. d3 b2d4"},
              oneGame);
    for (const char* symbol : {"*", " ★ 5", " U12", " 1-0"})
        checkEach({fmt::format("[White \"Sita\"]{0}\n[Black \"Ram\"]{0}\n\n1. c3 a1b2 2. d3 b2d4", symbol)}, oneGame);
}

} // namespace bagh::test
