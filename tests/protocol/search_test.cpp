// What `go` answers: rules 1, 6 and 9 of PROTOCOL.md.

#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "tests/protocol/dialogue.hpp"

#include <set>

namespace bagh::test {
namespace {

/// Checks the answer to one `go` by rule 1.
void checkAnswer(const Rules& rules, const std::string& position, const Lines& answer) {
    CAPTURE(position);
    CAPTURE(answer);
    const auto isLegal = [&](const std::string& moves) {
        return !moves.empty() && parseGame(rules, position + " " + moves);
    };
    for (const std::string& report : startingWith(answer, "info depth")) {
        for (const char* key : {"depth", "seldepth", "multipv", "score", "nodes", "nps", "hashfull", "time"})
            CHECK(field(report, key) != "");
        CHECK(isLegal(field(report, "pv", SIZE_MAX)));
    }
    const std::string best = field(answer.back(), "bestmove");
    CHECK(field(lastReport(answer), "pv") == best);
    CHECK(isLegal(best + " " + field(answer.back(), "ponder")));
}

/// The reports without what depends on the clock.
Lines timeless(const Lines& lines) {
    Lines kept;
    for (const std::string& line : startingWith(lines, "info depth"))
        kept.push_back(field(line, "nodes") + " " + field(line, "score", 2) + " " + field(line, "pv", SIZE_MAX));
    return kept;
}

} // namespace

TEST_CASE("rule 1: every kind of limit gives one legal move, with a score before it") {
    const Rules rules(Catalog::builtIn().variants().front(), {});
    Process engine;
    engine.send("position startpos moves c3");
    for (const char* limit :
         {"depth 5", "depth 0", "nodes 0", "nodes 3000", "movetime 0", "movetime 20", "mate 2", "wtime 0 btime 0",
          "wtime 100 btime -5", "wtime 200 btime 200 winc 5 binc 5", "wtime 99999 btime 60 movestogo 1", "wtime 50",
          "depth 2 nodes 9223372036854775807", "depth 2 btime 9223372036854775807 binc 9223372036854775807"}) {
        CAPTURE(limit);
        checkAnswer(rules, "startpos moves c3", engine.ask(std::string("go ") + limit, "bestmove"));
    }
    CHECK(engine.finish().out == "");
}

TEST_CASE("rule 1: every line is legal to its end, through whole games under each repetition rule") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        for (const Repetition repetition : {Repetition::draw, Repetition::forbid, Repetition::off}) {
            const Rules rules(variant, {.repetition = repetition, .quietLimit = 30});
            Process engine({"--variant", variant.name, "--quiet-limit", "30", "--repetition",
                            std::string(repetitionNames[static_cast<std::size_t>(repetition)])});
            for (std::string position = "startpos moves"; !parseGame(rules, position)->isOver();) {
                const Lines answer = engine.ask("position " + position + "\ngo depth 4", "bestmove");
                checkAnswer(rules, position, answer);
                position += " " + bestMoves(answer).front();
                REQUIRE(parseGame(rules, position));
            }
        }
    }
}

TEST_CASE("rule 1: a go with no limit is go infinite") {
    Process engine;
    engine.ask("position fen " + winInOne + "\ngo", "info depth");
    CHECK(bestMoves(engine.listen(moment)).empty());
    CHECK(bestMoves(engine.ask("stop", "bestmove")) == Lines{"e1c1"});
}

TEST_CASE("scores are for the side to move, and mate counts moves") {
    const auto score = [](const std::string& position) {
        return field(lastReport(talk("position " + position + "\ngo depth 4\n")), "score", 2);
    };
    CHECK(score(winInOne) == "mate 1");
    CHECK(score(lossInOne) == "mate -1");
    CHECK(std::stoi(field(score("T3T/5/5/5/T3T t 17 3"), "cp")) > 200);
    CHECK(std::stoi(field(score("T3T/5/5/5/T3T g 17 3"), "cp")) < -200);
}

TEST_CASE("searchmoves limits the choice, and MultiPV reports that many different moves") {
    const Lines out = talk("setoption name MultiPV value 3\ngo searchmoves b1 c3 C3 P@b2 d1 depth 4\n");
    Lines ranks;
    std::set<std::string> moves;
    for (const std::string& line : startingWith(out, "info depth 4 ")) {
        ranks.push_back(field(line, "multipv"));
        moves.insert(field(line, "pv"));
        CHECK(contains("b1 c3 b2 d1", field(line, "pv")));
    }
    CHECK(ranks == Lines{"1", "2", "3"});
    CHECK(moves.size() == 3);
    CHECK(startingWith(talk("go depth 1\n", {"--multipv", "256"}), "info depth 1 ").size() == 21);
}

TEST_CASE("rule 6: a finished game has a score and no move") {
    const std::string drawn = shuffle + " moves " + cycle + " " + cycle;
    for (const std::string& position : {tigersTrapped, goatsBlocked, winInOne + " moves e1c1", drawn}) {
        const Lines out = talk("position fen " + position + "\ngo movetime 3600000\n", {"--no-tables"});
        CHECK(out ==
              Lines{position == drawn ? "info depth 0 score cp 0" : "info depth 0 score mate 0", "bestmove (none)"});
    }
}

TEST_CASE("rule 9: a search to a depth or a node limit repeats after ucinewgame, and in a new process") {
    for (const std::string go : {"go depth 8", "go nodes 20000"}) {
        const Lines fresh = timeless(talk("position startpos moves c3\n" + go));
        CHECK(fresh.size() > 4);
        Process engine;
        engine.ask("position startpos moves c3\ngo movetime 30", "bestmove");
        CHECK(timeless(engine.ask("ucinewgame\n" + go, "bestmove")) == fresh);
    }
}

TEST_CASE("rule 8: a change of rule forgets what was searched, as Clear Hash does") {
    for (const std::string option : {"Repetition value off", "QuietLimit value 40", "Captures value 4", "Clear Hash"}) {
        CAPTURE(option);
        const std::string script = "setoption name " + option + "\ngo depth 7";
        Process engine;
        const Lines first = timeless(engine.ask("go depth 7", "bestmove"));
        REQUIRE(timeless(engine.ask("go depth 7", "bestmove")) != first);
        CHECK(timeless(engine.ask(script, "bestmove")) == timeless(talk(script)));
    }
}

} // namespace bagh::test
