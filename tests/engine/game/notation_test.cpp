#include "engine/game/notation.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/refusal.hpp"

namespace bagh {

TEST_CASE("a FEN may leave out the captures, and come in any letter case and spacing") {
    const Rules rules = builtInRules();
    for (const char* fen : {"T3T/5/2G2/5/T3T t 17 2", "T3T/5/2G2/5/T3T t 17", " t3t/5/2g2/5/t3t\tT  17 2\r"})
        CHECK(formatFen(rules.board(), *parseFen(rules, fen)) == "T3T/5/2G2/5/T3T t 17 2");
}

TEST_CASE("a FEN lists the top row first") {
    const Game game = gameOf("T/G5/6/5G/T2T g 13 0", builtInRules("aaduhuli"));
    CHECK(namesOf(game.board(), game.position().tigers) == "c5 b1 e1");
    CHECK(namesOf(game.board(), game.position().goats) == "a4 f2");
}

TEST_CASE("a wrong FEN is refused with its cause") {
    const auto refuses = [](std::string_view fen, std::string_view words) {
        checkRefused(parseFen(builtInRules(), fen), words);
    };
    refuses("", "BOARD SIDE HAND");
    refuses("T3T/5/5/5/T3T g", "has 2 fields");
    refuses("T3T/5/5/5/T3T g 20 0 1", "has 5 fields");
    refuses("T3T/5/5/T3T g 20 0", "5 rows, not 4");
    refuses("T3T/4/5/5/T3T g 20 0", "the row '4' should have 5 points");
    refuses("T3T/5G/5/5/T3T g 19 0", "the row '5G' should have 5 points");
    refuses("T3T/G5/5/5/T3T g 19 0", "the row 'G5' should have 5 points");
    refuses("T3T/0G4/5/5/T3T g 19 0", "the row '0G4' should have 5 points");
    refuses("T3T//5/5/T3T g 20 0", "the row '' should have 5 points");
    refuses("T3T/4294967301/5/5/T3T g 20 0", "should have 5 points");
    refuses("T3T/2K2/5/5/T3T g 20 0", "'2K2' may hold only T, G");
    refuses("T3T/5/5/5/T4 g 20 0", "4 tigers, not 3");
    refuses("T3T/5/5/5/T3T w 20 0", "g or t, not 'w'");
    refuses("T3T/5/5/5/T3T g 276 0", "the hand must be a whole number from 0 to 20");
    refuses("T3T/5/5/5/T3T g 20 -1", "the captured count");
    refuses("T3T/5/5/5/T3T g 19 0", "do not add up to 20");
    refuses("T3T/5/2G2/5/T3T g 20", "do not add up to 20");
    refuses("T3T/5/5/5/T3T t 15 5", "already won");
}

TEST_CASE("a move has several spellings") {
    const Game start = gameOf("startpos");
    for (const char* text : {"c3", "C3", "G@c3", "P@c3", "p@C3"})
        CHECK(formatMove(start.board(), *parseMove(start, text), MoveStyle::drop) == "P@c3");
    const Game game = gameOf("startpos moves a2");
    for (const char* text : {"a1a3", "A1A3", "a1-a3", "a1xa3", "A1XA3"}) {
        const Move move = *parseMove(game, text);
        CHECK(formatMove(game.board(), move, MoveStyle::drop) == "a1a3");
        CHECK(game.board().name(move.prey()) == "a2");
    }
}

TEST_CASE("a wrong move is refused with its cause") {
    const Game start = gameOf("startpos");
    for (const char* text : {"", "c", "c3c", "G@a1a2", "a1a1", "a1a2a3", "a1-", "G@"})
        checkRefused(parseMove(start, text), "a move looks like");
    checkRefused(parseMove(start, "f1"), "no point 'f1'");
    checkRefused(parseMove(start, "a1"), "a1 is not empty");
    checkRefused(parseMove(start, "a1a2"), "must place");

    const Game tigers = gameOf("startpos moves c3");
    checkRefused(parseMove(tigers, "c2"), "the tigers are to move");
    checkRefused(parseMove(tigers, "c3c2"), "none is on c3");
    checkRefused(parseMove(tigers, "a1b3"), "no slide or jump joins a1 to b3");
    checkRefused(parseMove(tigers, "a1a3"), "no goat on a2");
    checkRefused(parseMove(gameOf("startpos moves c3 e5e4 b2"), "a1c3"), "c3 is not empty");

    const Rules forbid = builtInRules("lenchoa", {.repetition = Repetition::forbid});
    const Game sliding = gameOf("T/3/GGG/GG1 g 0 1", forbid);
    checkRefused(parseMove(sliding, "c1"), "no goat is left in hand");
    checkRefused(parseMove(sliding, "a1c1"), "goats cannot jump");
    checkRefused(parseGame(forbid, "T/3/GGG/GG1 g 0 1 moves b1c1 b4b3 c1b1 b3b4"), "repetition");
    checkRefused(parseMove(gameOf("T3T/5/5/5/T3T g 15 5"), "c3"), "the game is over");
}

TEST_CASE("a game starts from 'startpos' or a FEN") {
    for (const char* text : {"startpos moves c3 a1a2", "fen startpos moves c3 a1a2", "STARTPOS Moves C3 A1-A2",
                             "fen T3T/5/5/5/T3T g 20 0 moves c3 a1a2", "T3T/5/5/5/T3T g 20 moves c3 a1a2"}) {
        const Game game = gameOf(text);
        CHECK(formatMoves(game.board(), game.moves()) == "c3 a1a2");
        CHECK(formatFen(game.board(), game.position()) == "T3T/5/2G2/T4/4T g 19 0");
    }
    CHECK(gameOf("startpos moves").moves().empty());
    checkRefused(parseGame(builtInRules(), "moves c3"), "starts with 'startpos'");
    checkRefused(parseGame(builtInRules(), "fen"), "bad FEN");
    checkRefused(parseGame(builtInRules(), "startpos c3"), "'moves' should follow");
    checkRefused(parseGame(builtInRules(), "startpos moves c3 a1a2 c3"), "c3 is not empty (ply 3)");
}

TEST_CASE("an error stays short however long the input") {
    const std::string flood(1 << 16, 'G');
    for (const std::string& text : {flood + "/5/5/5/5 g 1", "startpos moves " + flood, "startpos " + flood})
        CHECK(parseGame(builtInRules(), text).error().message.size() < 400);
}

TEST_CASE("stacks and tigers in hand are read only as the game allows them") {
    const Rules guti = builtInRules("baghguti");
    CHECK(formatFen(guti.board(), guti.start()) == "2T2/1(5)1(5)1/5/1(5)1(5)1/2T2 g 0 0");
    CHECK(parseFen(guti, "2T2/1(1)1(2)1/5/5/2T2 g 0")->captured == 17);
    checkRefused(parseFen(guti, "2T2/1(6)3/5/5/2T2 g 0"), "the stack on b4 starts with 5 goats");
    checkRefused(parseFen(guti, "2T2/(2)4/5/5/2T2 g 0"), "no stack can stand on a4");
    checkRefused(parseFen(guti, "2T2/1(0)3/5/5/2T2 g 0"), "a stack's height");
    checkRefused(parseFen(guti, "2T2/1(53/5/5/2T2 g 0"), "stacks such as (5)");
    CHECK(parseFen(builtInRules("kaooa"), "1/4/2/1/2 t 7 0")->tigersInHand == 1);
    checkRefused(parseFen(builtInRules("kaooa"), "T/T3/2/1/2 t 7 0"), "the game has 1 tigers, not 2");

    const Game placing = gameOf("startpos moves c5", builtInRules("kaooa"));
    CHECK(*parseMove(placing, "T@a1") == *parseMove(placing, "a1"));
    checkRefused(parseMove(placing, "G@a1"), "the tigers are to move");
    checkRefused(parseMove(placing, "a1b3"), "the tigers are to move, and must place");
}

TEST_CASE("a chain is read by any route, and refused at the jump that fails") {
    const Game game = gameOf("4T/5/1G3/GGG2/TG3 t 0 15", builtInRules("baghguti"));
    CHECK(formatMove(game.board(), *parseMove(game, "A1xC1xC3xA3xA1")) == "a1a3c3c1a1");
    CHECK(parseMove(game, "a1-a3-c3")->taken().size() == 2);
    checkRefused(parseMove(game, "e5e4e3"), "only a jump can be followed by another");
    checkRefused(parseMove(game, "a1a3a4"), "no jump joins a3 to a4");
    checkRefused(parseMove(game, "a1a3a1"), "a chain passes over a2 only once");
    checkRefused(parseMove(game, "a1a3a5"), "there is no goat on a4 to jump");
    checkRefused(parseMove(gameOf("T3T/5/1G3/G4/T3T t 18 0"), "a1a3c3"), "a move looks like");
}

} // namespace bagh
