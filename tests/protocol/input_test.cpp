// Bad input and untidy input: rules 5 and 7 of PROTOCOL.md.

#include "tests/protocol/dialogue.hpp"

namespace bagh::test {

TEST_CASE("rule 5: a refusal is one short line that names the cause, and the loop goes on") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"dance all night", "'dance all night'"},
        {std::string(100'000, 'x'), "unknown command"},
        {std::string(2'000'000, 'x'), "1 MiB"},
        {std::string("\x1b[2J\xff\0z", 7), "unknown command"},
        {"setoption", "name NAME"},
        {"setoption name Colour value red", "'Colour'"},
        {"setoption name Hash value 0", "'0'"},
        {"setoption name Hash value 99999999999999999999", "'99999999999999999999'"},
        {"setoption name Goats value 65", "64"},
        {"setoption name Repetition value never", "'never'"},
        {"setoption name UCI_Variant value chess", "'chess'"},
        {"setoption name VariantPath value /no/such.ini", "/no/such.ini"},
        {"position startpos moves c3 a1b3", "'a1b3'"},
        {"position startpos moves " + std::string(100'000, 'c'), "ccc"},
        {"position fen T3T/5/5/T3T g 20 0", "rows"},
        {"position", "startpos"},
        {"debug maybe", "'maybe'"},
        {"query score", "'score'"}};
    for (const auto& each : cases) {
        const Lines out = talk(each.first + "\nisready\n");
        CAPTURE(out);
        REQUIRE(out.size() == 2);
        CHECK(contains(only(out, "info string error: "), each.second));
        CHECK(out.front().size() < 500);
        CHECK(out.front().find_first_of(std::string("\x1b\xff\0", 3)) == std::string::npos);
        CHECK(out.back() == "readyok");
    }
}

TEST_CASE("rule 5: a forbidden move says so") {
    const Lines out = talk("position fen " + shuffle + " moves " + cycle, {"--repetition", "forbid"});
    CHECK(contains(only(out, "info string error: "), "repetition"));
    CHECK(contains(only(out, "info string error: "), "b2b3"));
}

TEST_CASE("rule 5: a refused option keeps its value, and the game") {
    const Lines out =
        talk("setoption name Goats value 18\nposition startpos moves c3\nsetoption name Goats value many\n"
             "setoption name UCI_Variant value chess\nd\n");
    CHECK(errors(out).size() == 2);
    CHECK(only(out, "Fen: ") == "T3T/5/2G2/5/T3T t 17 0");
}

TEST_CASE("rule 5: a refused go still gets its bestmove") {
    for (const std::string& limits : Lines{"depth", "depth x", "depth -1", "sideways", "searchmoves a1", "perft 65",
                                           "perft 2 depth 2", "depth 1" + repeated(" depth 1", 200'000)}) {
        const Lines out = talk("go " + limits + "\n");
        CAPTURE(out);
        CHECK(errors(out).size() == 1);
        CHECK(bestMoves(out) == Lines{"(none)"});
    }
}

TEST_CASE("rule 5: after a refused position there is no move, until a position or a reset") {
    for (const std::string& refused :
         {std::string("startpos moves c3 c3"), "startpos" + std::string(1 << 20, ' ') + "moves"}) {
        for (const char* cure : {"position startpos", "setoption name UCI_Variant value baghchal",
                                 "setoption name Goats value 19", "setoption name Captures value 0"}) {
            const Lines out =
                talk("position " + refused + "\ngo depth 1\nucinewgame\nsetoption name Repetition value off\n" +
                     "go depth 1\n" + cure + "\ngo depth 1 searchmoves c3\n");
            CHECK(errors(out).size() == 1);
            CHECK(bestMoves(out) == Lines{"(none)", "(none)", "c3"});
        }
    }
}

TEST_CASE("a line of just under 1 MiB is played") {
    const Lines out =
        talk("position fen " + shuffle + " moves " + repeated(cycle + " ", 52'000) + "\nd\n", {"--repetition", "off"});
    CHECK(only(out, "Fen: ") == shuffle);
}

TEST_CASE("rule 7: the way that a script was saved or typed changes nothing") {
    const Lines clean = talk("setoption name Repetition value off\nposition startpos moves b1 a1c1\nd\nstate\n");
    CHECK(only(clean, "Fen: ") == "T3T/5/5/5/2T1T g 19 1");
    for (const char* script :
         {"setoption name Repetition value off\r\nposition startpos moves b1 a1c1\r\nd\r\nstate\r\n",
          "\xEF\xBB\xBFsetoption name Repetition value off\nposition startpos moves b1 a1c1\nd\nstate",
          "\n\n  setoption\tname  REPETITION value   Off \n \t\n\tposition  startpos\tmoves b1  a1c1 \nd \nstate\n\n",
          "# a comment\nPOSITION STARTPOS MOVES G@B1 A1xC1\nD\nState\n",
          "position fen T3T/5/5/5/T3T g 20 moves P@b1 a1-c1\nd\nstate\n"})
        CHECK(talk(script) == clean);
}

TEST_CASE("rule 7: a button ignores any value") {
    CHECK(talk("setoption name clear  hash value true\nsetoption name Clear Hash\nisready\n") == Lines{"readyok"});
}

} // namespace bagh::test
