#include "tests/engine/record/games.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("a sheet has a game in each row, however it was saved") {
    for (const char* text : {
             "Round,White,Black,Result,Moves\n1,Sita,Ram,1-0,c3 a1a2 d3\n2,Ram,Sita,0-1,b1 a1c1\n",
             "moves;RESULT;Tigers;Goats;Round\nc3 a1a2 d3;1:0;Ram;Sita;1\n;;;;\nb1 a1c1;tigers;Sita;Ram;2\n;;;;\n",
             "Club cup, 2024\n\nWhite\tBlack\tWinner\tPGN\t\nSita\tRam\tSita\t1. c3 a1a2 2. d3\t\nRam\tSita\tSita\tb1 "
             "a1c1\t",
             "sep=,\n\"White\",\"Black\",\"Moves\",\"Notes\"\n\"Sita\",\"Ram\",\"1. c3 a1a2\n2. d3 1-0\",\"a "
             "\"\"{\"\", (\"\n"
             "Round 2,,,\n\"Ram\",\"Sita\",\"b1,a1c1 0-1\",\"\"\nTotal,,,2\n",
             "White, Black, Result, Moves\nSita, Ram, 1-0, c3, a1a2, d3\n\nRam, Sita, 0-1, b1, a1c1\n",
             "White,Black,Result,Move 1,Move 2\nSita,Ram,1-0,c3 a1a2,d3\nRam,Sita,0-1,b1 a1c1,\n",
             "White,Black,Result,Moves,Chaal\nSita,Ram,1-0,2,c3 a1a2 d3\nRam,Sita,0-1,1,b1 a1c1\n",
             "White,Black,Game\nSita,Ram,1. c3 {good} a1a2 2. d3 1-0\nRam,Sita,b1 a1c1 0-1\n",
             "| White | Black | Result | Moves |\n|---|---|:-:|---|\n| Sita | Ram | 1-0 | c3 a1a2 d3 |\n"
             "| Ram | Sita | 0-1 | b1 a1c1 |\n",
         }) {
        INFO(std::string(text));
        REQUIRE(gamesIn(text) == Lines{"c3 a1a2 d3 1-0", "b1 a1c1 0-1"});
        const auto entries = readRecords(text);
        CHECK(entries[0].record->tag("White") == "Sita");
        CHECK(entries[0].record->tag("Black") == "Ram");
        CHECK(entries[1].record->tag("White") == "Ram");
    }
}

TEST_CASE("a sheet's columns may state rules, a start and anything else") {
    const Record record =
        onlyGame("Variant,Goats,FEN,White,Table no.,Moves\nlenchoa,5.0,T/3/3/1G1 t 4 0,\"Rai, S\",7,b4b3");
    CHECK(formatFen(record.game.board(), record.game.position()) == "1/1T1/3/1G1 g 4 0");
    CHECK(record.tags == std::vector<Tag>{{"White", "Rai, S"}, {"Tableno", "7"}});
    CHECK(onlyGame("Variant: lenchoa\nName,Moves\nFirst,c1").game.rules().goats() == 6);
    CHECK(gamesIn("White,Black,Result,Moves\nSita,Ram,+/-,") == Lines{" 1-0"});
}

TEST_CASE("a damaged row is refused, and the others are read") {
    const std::string header = "White,Moves,Black,Result\n";
    checkEachRefused({header + "Sita,c3 a1a2", header + "Sita", header + "Sita,\"c3 a1a2"},
                     "line 2: the row is cut short");
    checkEachRefused({header + "Rai, Sita,c3,Ram,1-0"}, "more cells than the header");
    checkEachRefused({header + "Sita,34,Ram,1-0"}, "holds the number 34");
    checkEachRefused({header + "Sita,c3 1-0 a1a2,Ram,1-0"}, "follows the game's result");
    CHECK(gamesIn(header + "Sita,c3\nRam,b1,Sita,0-1\n[Round \"3\"]\n1. c5").size() == 3);
}

TEST_CASE("a comment that lists a sheet's words is no header") {
    checkEach({"{Round,White,Black,Result,Moves}\n1. c3 a1b2", "1. c3 {good for, white, black, result, so far}\na1b2"},
              {"c3 a1b2 *"});
}

TEST_CASE("a score sheet with a row for each move is one game") {
    checkEach({"Move,Goats,Tigers\n1,c3,a1a2\n2,d3,", "Moves,White,Black\n1,c3,a1a2\n2,d3,"}, {"c3 a1a2 d3 *"});
}

} // namespace bagh::test
