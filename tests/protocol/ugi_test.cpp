#include "tests/protocol/dialogue.hpp"

namespace bagh::test {

TEST_CASE("UGI has the options of UCI") {
    const Lines out = talk("ugi\n");
    CHECK(out.back() == "ugiok");
    CHECK(after(out, "option ") == after(talk("uci\n"), "option "));
}

TEST_CASE("UGI's queries follow the game") {
    const auto ask = [](const std::string& position) {
        return after(
            talk("ugi\nuginewgame\nposition fen " + position + "\nquery p1turn\nquery gameover\nquery result\n"),
            "response ");
    };
    CHECK(ask("startpos") == Lines{"true", "false", "none"});
    CHECK(ask("startpos moves c3") == Lines{"false", "false", "none"});
    CHECK(ask(tigersTrapped) == Lines{"false", "true", "p1win"});
    CHECK(ask(goatsBlocked) == Lines{"true", "true", "p2win"});
    CHECK(ask(shuffle + " moves " + cycle + " " + cycle) == Lines{"true", "true", "draw"});
    CHECK(ask("startpos moves a1") == Lines{"false", "true", "none"});
}

TEST_CASE("UGI's bestmove is two words, and its mate counts plies") {
    const Lines out = talk("ugi\nposition fen " + lossInOne + "\ngo depth 4\n");
    CHECK(wordsOf(out.back()).size() == 2);
    CHECK(field(lastReport(out), "score", 2) == "mate -2");
}

TEST_CASE("player 1 has the goats' clock") {
    // The other clock would last for years.
    CHECK(bestMoves(talk("ugi\ngo p1time 50 p2time 99999999999 p1inc 0 p2inc 99999999999\nposition startpos moves c3\n"
                         "go p1time 99999999999 p2time 50 p1inc 99999999999 p2inc 0\n"))
              .size() == 2);
}

} // namespace bagh::test
