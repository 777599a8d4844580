// When commands run, and what ends a search: rules 2 to 4 of PROTOCOL.md.

#include "tests/harness/needs_posix.hpp"
#include "tests/protocol/dialogue.hpp"

#include <algorithm>

namespace bagh::test {

TEST_CASE("rule 2: a piped script runs in order") {
    const Lines out = talk("go movetime 50 searchmoves c3\nd\nposition fen " + winInOne + "\ngo depth 3\nd\n");
    Lines order;
    for (const std::string& line : out)
        if (line.starts_with("bestmove") || line.starts_with("Fen:")) order.push_back(wordsOf(line)[1]);
    CHECK(order == Lines{"c3", wordsOf(startFen)[0], "e1c1", wordsOf(winInOne)[0]});
}

TEST_CASE("rule 2: isready waits for earlier commands, but not for a search or for what waits behind it") {
    Process engine;
    CHECK(errors(engine.ask("dance\nisready", "readyok")).size() == 1);
    CHECK(startingWith(engine.ask("go perft 5\nisready", "readyok"), "Nodes searched").size() == 1);

    const Lines during = engine.ask("go movetime 3600000\nd\nisready", "readyok");
    CHECK(bestMoves(during).empty());
    CHECK(startingWith(during, "Fen:").empty());
    const Lines later = engine.ask("stop\nisready", "readyok");
    CHECK(bestMoves(later).size() == 1);
    CHECK(only(later, "Fen: ") == startFen);
}

TEST_CASE("rule 3: stop ends every earlier search, and no later one") {
    Process engine;
    CHECK(bestMoves(engine.ask("go infinite\ngo movetime 3600000\ngo\nstop\nd", "Result:")).size() == 3);
    CHECK(field(lastReport(engine.ask("stop\ngo depth 7", "bestmove")), "depth") == "7");
    CHECK(bestMoves(engine.ask("go infinite\nstop\ngo infinite", "bestmove")).size() == 1);
    CHECK(bestMoves(engine.listen(moment)).empty());
    CHECK(bestMoves(engine.finish().lines()).size() == 1);
}

TEST_CASE("rule 3: a stop right behind go is never lost") {
    Process engine;
    for (int i = 0; i < 100; ++i)
        CHECK(bestMoves(engine.ask("go infinite\nstop", "bestmove")) != Lines{"(none)"});
}

TEST_CASE("rule 3: a stopped perft prints no total") {
    CHECK(after(talk("go perft 30\nstop\ngo perft 2\n"), "Nodes searched: ") == Lines{"252"});
}

TEST_CASE("rule 3: go infinite and go ponder hold their answer, whatever it is") {
    struct Case {
        std::string position;
        std::string extra;
        std::string best;
    };
    for (const Case& each : std::vector<Case>{{winInOne, "", "e1c1"},
                                              {winInOne, " depth 1", "e1c1"},
                                              {tigersTrapped, "", "(none)"},
                                              {"nonsense", "", "(none)"},
                                              {startFen, " depth x", "(none)"}}) {
        CAPTURE(each.position + each.extra);
        Process engine;
        engine.send("position fen " + each.position);
        for (const auto& [go, release] : {std::pair("go infinite", "stop"), std::pair("go ponder", "stop"),
                                          std::pair("go ponder movetime 1", "ponderhit")}) {
            CHECK(bestMoves(engine.ask(go + each.extra + "\nisready", "readyok")).empty());
            CHECK(bestMoves(engine.listen(moment / 3)).empty());
            CHECK(bestMoves(engine.ask(release, "bestmove")) == Lines{each.best});
        }
    }
}

TEST_CASE("rule 3: a search with nothing left to do sleeps" * NeedsLinux{"the states of threads"}) {
    Process engine;
    engine.ask("position fen " + winInOne + "\ngo infinite", "info depth");
    bool asleep = false;
    for (int tries = 0; tries < 200 && !asleep; ++tries)
        asleep = engine.listen(moment).empty() && isAsleep(engine.id());
    CHECK(asleep);
    CHECK(bestMoves(engine.finish().lines()) == Lines{"e1c1"});
}

TEST_CASE("rule 4: at the end of the input, searches with a limit finish and the others stop") {
    const Lines out = talk("go infinite\ngo ponder\ngo\nucinewgame\ngo depth 8\n");
    CHECK(bestMoves(out).size() == 4);
    CHECK(field(lastReport(out), "depth") == "8");
    CHECK(talk("").empty());
}

TEST_CASE("rule 4: quit stops every search, lets a perft finish, and ends the input") {
    Process engine;
    engine.send("go movetime 3600000\ngo depth 100\ngo perft 4\nquit\nd");
    const Outcome outcome = engine.wait();
    CHECK(outcome.status == 0);
    CHECK(bestMoves(outcome.lines()).size() == 2);
    CHECK(contains(only(outcome.lines(), "info string 'quit'"), "leave it out"));
    CHECK(only(outcome.lines(), "Nodes searched: ") == "68204");
    CHECK(!contains(outcome.out, "Fen:"));
    CHECK(startingWith(talk("go infinite\nquit\n"), "info string 'quit'").empty());
}

TEST_CASE("the engine ends quietly when nobody reads it any more") {
    Process engine;
    engine.closeOutput();
    engine.send("go infinite");
    const Outcome outcome = engine.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err == "");
}

TEST_CASE("a flood behind a search with no limit stops it, and loses no command") {
    const Lines out = talk("go infinite\n" + repeated("debug" + std::string(900'000, ' ') + "off\n", 20) + "d\n");
    CHECK(contains(only(out, "info string error: "), "16 MiB"));
    CHECK(bestMoves(out).size() == 1);
    CHECK(only(out, "Fen: ") == startFen);
}

} // namespace bagh::test
