#include "tests/engine/record/games.hpp"
#include "tests/harness/refusal.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// No flip or turn of the board leaves this game as it is, so a notation that is read the wrong way round shows.
const Lines plainGame{"b1 a1c1 d4 e5c3 a2 a5a4 *"};

std::string asFen(std::string_view text, std::string_view variant = "baghchal") {
    const Rules rules = builtInRules(variant);
    const auto position = readPosition(rules, text);
    return position ? formatFen(rules.board(), *position) : position.error().message;
}

} // namespace

TEST_CASE("each notation's moves are recognised by their markers") {
    for (const char* text : {
             "b1 a1c1 d4 e5c3 a2 a5a4",
             "1. b1 a1xc1 2. d4 e5xc3 3. a2 a5-a4",
             "P@b1 a1c1 P@d4 e5c3 P@a2 a5a4",
             "G@b1 a1b1,b1c1 G@d4 e5d4,d4c3 G@a2 a5a4",
             "1. G@b1 Ta1xb1-c1 2. G@d4 Txd4-c3 3. G@a2 Ta4",
             "1. G52 Bx5153 2. G24 Bx1533 3.G41 B1121",
             "mB5 mA5C5(B5) mD2 mE1C3(D2) mA4 mA1A2",
             "p14,m0424c14,p31,m4022c31,p03,m0001",
             "['p14', 'm0424c14', 'p31', 'm4022c31', 'p03', 'm0001']",
         }) {
        INFO(std::string(text));
        CHECK(gamesIn(text) == plainGame);
    }
}

TEST_CASE("plain moves are ours unless a notation is named") {
    RecordDefaults topLeft;
    topLeft.notation = *parseNotation("PyBaghchal");
    CHECK(gamesIn("B5 A5C5 D2 E1C3 A4 A1A2", topLeft) == plainGame);
    CHECK(gamesIn("B5 A5C5") == Lines{"b5 a5c5 *"});
    CHECK(gamesIn("[BaghFormat \"1\"]\n1. b5 a5c5", topLeft) == Lines{"b5 a5c5 *"});
    checkRefused(parseNotation("chess"), "ai-strategies");
}

TEST_CASE("each notation's positions are recognised by their markers") {
    const std::string fen = "TG2T/5/3G1/5/2T1T t 17 1";
    for (const char* text : {
             "TG2T/5/3G1/5/2T1T t 17 1",
             "BG2B/5/3G1/5/2B1B B 3",
             "TGXXT/XXXXX/XXXGX/XXXXX/XXTXT t c1 mD3 #",
             "TGXXT/XXXXX/XXXGX/XXXXX/XXTXT t @17 c1 - #",
             "TGXXT/XXXXX/XXXGX/XXXXX/XXTXT t @17 c1 - -",
             "TGXXT/XXXXX/XXXGX/XXXXX/XXTXT t @17 c1 mD3 –",
             "TGXXT/XXXXX/XXXGX/XXXXX/XXTXT t c1 mD3",
             "TG2T/5/3G1/5/2T1T t g17 c1 m",
             "tG2t/5/3G1/5/2t1t[GGGGGGGGGGGGGGGGG] b - - 0 3",
         })
        CHECK(asFen(text) == fen);
    CHECK(asFen("**t***/G5/6/6/*t2t*[GGGGGGGGGGGGGG] b - - 0 1", "aaduhuli") == "T/G5/6/6/T2T t 14 0");
    CHECK(asFen("BGGGB/GGGGG/GGGGG/GGGG1/BGG1B G 31") == "TGGGT/GGGGG/GGGGG/GGGG1/TGG1T g 0 1");
}

TEST_CASE("a foreign position or move is refused in its own words") {
    const Rules rules = builtInRules();
    checkRefused(readPosition(rules, "B3B/5/5/5/B3B G"), "bad baghchal position");
    checkRefused(readPosition(rules, "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c0 - #"), "bad obx position");
    checkRefused(readPosition(builtInRules("aaduhuli"), "B3B/5/5/5/B3B G 0"), "5 by 5");
    checkRefused(readGame(rules, "startpos moves G63"), "'G63'");
    checkRefused(readGame(rules, "startpos moves G33 G22"), "the tigers are to move");
    checkRefused(readGame(rules, "startpos moves p14,m0424c13"), "captures no goat on b2");
    checkRefused(readGame(rules, "startpos moves G@c3 Tb1 G@d3 Tc1 G@b3 Td1"), "it could be any of");
}

TEST_CASE("a game may start from a position, or be a list of positions") {
    CHECK(gamesIn("B3B/5/2G2/5/B3B B 1\n1. B1122") == Lines{"a5b4 *"});
    CHECK(gamesIn("position startpos moves c3\nT3T/5/2G2/5/T3T t 19 0 moves a1b2") == Lines{"c3 *", "a1b2 *"});
    CHECK(gamesIn("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g c0 - #\n"
                  "TXXXT/XXXXX/XXXXX/XXXXX/TGXXT t c0 mB5 #\n"
                  "TXXXT/XXXXX/XXXXX/XXXXX/XXTXT g c1 mA5C5(B5) #\n") == Lines{"b1 a1c1 *"});
}

TEST_CASE("moves straight after a position are refused, and never taken for its fields") {
    const Rules rules = builtInRules();
    for (const char* text :
         {"T3T/5/5/5/T3T g 20 0 c3 a1a2", "T3T/5/5/5/T3T g 20 c3", "T3T/5/5/5/T3T g c3", "T3T/5/5/5/T3T g 20 0 G33",
          "B3B/5/5/5/B3B G 0 G33", "T3T/5/5/5/T3T g g20 c0 m C3", "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g c0 c3",
          "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g c0 - # mC3 mA1B2", "t3t/5/5/5/t3t[GGGGGGGGGGGGGGGGGGGG] w - - 0 1 G@c3"}) {
        INFO(std::string(text));
        checkRefused(readGame(rules, text), "need the word 'moves'");
        CHECK(contains(gamesIn(text).at(0), "need the word 'moves'"));
    }
    CHECK(gamesIn("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g c0 - # moves mC3") == Lines{"c3 *"});
    CHECK(gamesIn("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g c0 - # the start\nmC3") == Lines{"c3 *"});
}

TEST_CASE("a named notation is that of the moves, whatever the position's") {
    RecordDefaults topLeft;
    topLeft.notation = Notation::pybaghchal;
    for (const char* position : {"T3T/5/5/5/T3T g 20 0", "B3B/5/5/5/B3B G 0", "T3T/5/5/5/T3T g g20 c0 m"})
        CHECK(gamesIn(fmt::format("{} moves B5", position), topLeft) == Lines{"b1 *"});
}

} // namespace bagh::test
