#include "tests/harness/temp_folder.hpp"
#include "tests/protocol/dialogue.hpp"

namespace bagh::test {
namespace {

/// The answers to a script that follows the start of a game.
Lines play(const std::string& script, const std::string& variant = "baghchal") {
    const Lines out = talk("xboard\nnew\nvariant " + variant + "\nsd 2\n" + script, {"--no-tables"});
    REQUIRE(out.size() >= 3);
    return {out.begin() + 3, out.end()};
}

std::string fenAfter(const std::string& script, const std::string& variant = "baghchal") {
    return only(play(script + "\nd\n", variant), "# Fen: ");
}

} // namespace

TEST_CASE("XBoard: the features name the variants and the options") {
    const Lines out = talk("xboard\nprotover 2\naccepted ping\nrandom\ncomputer\n", {"--variant", "aaduhuli"});
    CHECK(startingWith(out, "feature ") == out);
    CHECK(contains(out.front(), R"(variants="aaduhuli,baghchal,aadupuli,lenchoa,hulimane,demala,kaooa,liebre)"));
    CHECK(only(out, "feature setboard=1 ") == "usermove=1 ping=1 sigint=0 sigterm=0 colors=0 highlight=1 san=0");
    CHECK(only(out, "feature option=\"Repetition ") == "-combo *draw /// forbid /// off\"");
    CHECK(out.back() == "feature done=1");
}

TEST_CASE("XBoard: a variant is answered with its board and pieces") {
    CHECK(talk("xboard\nvariant baghchal\n") ==
          Lines{"setup (.....G.....t..) 5x5+1_fairy t3t/5/5/5/t3t[GGGGGGGGGGGGGGGGGGGG] w - - 0 1", "piece G mK",
                "piece t mKcafmK"});
    CHECK(talk("xboard\nvariant aaduhuli\n") ==
          Lines{"setup (.....G.....t..) 6x5+1_fairy **t***/6/6/6/*t2t*[GGGGGGGGGGGGGGG] w - - 0 1", "piece G mKmN",
                "piece t mKmNmDmAcamK"});
    CHECK(contains(talk("xboard\noption ShowHoles=0\nvariant aaduhuli\n").front(), " 2t3/6/6/6/1t2t1["));
}

TEST_CASE("XBoard: what it sends before it knows the game is let pass") {
    CHECK(talk("xboard\nnew\nvariant\nforce\nsetboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"
               "usermove G@c3\nping 1\n") == Lines{"pong 1"});
}

TEST_CASE("XBoard: the engine plays the tigers, or the side that it is given, and pong follows its move") {
    CHECK(play("usermove G@b1\nping 7\n") == Lines{"move a1b1,b1c1", "pong 7"});
    CHECK(play("force\nusermove G@b1\nping 1\ngo\n") == Lines{"pong 1", "move a1b1,b1c1"});
    CHECK(play("force\nplayother\nping 1\nG@b1\n") == Lines{"pong 1", "move a1b1,b1c1"});
    CHECK(only(play("go\n"), "move ").starts_with("G@"));
}

TEST_CASE("XBoard: post shows depth, score, time, nodes and the line") {
    const Lines out = play("post\nsetboard " + winInOne + "\ngo\n");
    const Lines words = wordsOf(out.front());
    REQUIRE(words.size() == 5);
    CHECK(words[0] == "1");
    CHECK(words[1] == "100001");
    CHECK(words[4] == "e1d1,d1c1");
}

TEST_CASE("XBoard: every kind of time control ends in a move") {
    for (const std::string control : {"st 0.05", "level 0 0:01 0", "level 40 0:02 0.5\ntime 5\notim 900", "time -3"})
        CHECK(after(talk("xboard\nnew\n" + control + "\ngo\n"), "move ").size() == 1);
}

TEST_CASE("XBoard: '?' takes the move now, while force, new and result drop it") {
    const std::string think = "sd 100\nst 3600\ngo\n";
    CHECK(after(play(think + "?\n"), "move ").size() == 1);
    for (const char* command : {"force", "new", "result 0-1 {resigns}"}) {
        const Lines out = play(think + command + "\nd\n");
        CHECK(after(out, "move ").empty());
        CHECK(only(out, "# Fen: ") == startFen);
    }
}

TEST_CASE("XBoard: the engine is the referee") {
    CHECK(only(play("usermove G@a1\n"), "Illegal move: ") == "G@a1");
    CHECK(only(play("force\nG@b1\nusermove a1c1\n"), "Illegal move: ") == "a1c1");
    CHECK(fenAfter("force\nG@e4\nc5e4,e4d4\nc5e4,e4e3", "aaduhuli") == "1/6/4T1/6/T2T g 14 1");
    CHECK(play("setboard " + winInOne + "\ngo\n") ==
          Lines{"move e1d1,d1c1", "0-1 {the tigers have reached their capture target}"});
    CHECK(play("setboard " + tigersTrapped + "\ngo\n") == Lines{"1-0 {the tigers have no legal move}"});
    CHECK(play("force\nsetboard " + shuffle + "\n" + repeated("a4b4\nb3b2\nb4a4\nb2b3\n", 2)) ==
          Lines{"1/2-1/2 {threefold repetition}"});
}

TEST_CASE("XBoard: lift marks the targets, the prey and then the landing") {
    CHECK(after(play("force\nlift g1\nG@b1\nlift a1\nput b1\nlift b1\nlift c3\n"), "highlight ") ==
          Lines{"1YYY1/YYYYY/YYYYY/YYYYY/1YYY1", "5/5/5/YY3/1C3", "5/5/5/5/2R2", "5/5/5/5/5"});
    CHECK(after(play("force\nlift h1\nG@e4\nlift c5\nlift e4\n", "aaduhuli"), "highlight ") ==
          Lines{"6/YYYYYY/YYYYYY/YYYYYY/2YY2", "6/1YYYC1/6/6/6", "6/6/4R1/6/6"});
}

TEST_CASE("XBoard: undo and remove take moves back, and a hint plays none") {
    CHECK(fenAfter("usermove G@b1\nremove") == startFen);
    CHECK(fenAfter("force\nG@b1\na1b1,b1c1\nundo") == "T3T/5/5/5/TG2T t 19 0");
    CHECK(play("undo\n") == Lines{"Error (no move to take back): undo"});
    const Lines out = play("setboard " + winInOne + "\nhint\nd\n");
    CHECK(only(out, "Hint: ") == "e1d1,d1c1");
    CHECK(only(out, "# Fen: ") == winInOne);
}

TEST_CASE("XBoard: setboard reads its FEN, and a wrong one leaves no position") {
    CHECK(fenAfter("setboard t3t/5/2G2/5/t3t[" + std::string(17, 'G') + "] b - - 0 3") == "T3T/5/2G2/5/T3T t 17 2");
    for (const std::string board : {"**t***/6/6/6/*t2t*", "2t3/6/6/6/1t2t1"})
        CHECK(fenAfter("setboard " + board + "[" + std::string(14, 'G') + "] w - - 0 1", "aaduhuli") ==
              "T/6/6/6/T2T g 14 1");

    const Lines out = play("setboard t3t/5/2Q2/5/t3t[GG] w - - 0 1\ngo\nusermove G@c3\n");
    CHECK(contains(only(out, "tellusererror Illegal position: "), "2Q2"));
    CHECK(after(out, "move ").empty());
    CHECK(only(out, "Illegal move: ") == "G@c3");
}

TEST_CASE("XBoard: analysis follows moves and take-backs, and never plays") {
    Process engine;
    engine.ask("xboard\nnew\nvariant baghchal\nanalyze", "3 ");
    CHECK(wordsOf(engine.ask("usermove G@b1", "2 ").back()).at(4) == "a1b1,b1c1");
    CHECK(wordsOf(engine.ask("undo\n.", "2 ").back()).at(4).starts_with("G@"));
    CHECK(only(engine.ask("exit\nd\nping 1", "pong 1"), "# Fen: ") == startFen);
    CHECK(engine.finish().out == "");
}

TEST_CASE("XBoard: pondering gives way to the user's move") {
    Process engine;
    engine.ask("xboard\nnew\nhard\nsd 3\nusermove G@b1", "move ");
    CHECK(engine.ask("ping 1", "pong") == Lines{"pong 1"});
    CHECK(engine.ask("usermove G@d1", "move ").size() == 1);
    CHECK(engine.finish().status == 0);
}

TEST_CASE("XBoard: a change of pieces waits for the next game") {
    const Lines out = play("force\nG@c3\noption Goats=12\nd\nnew\nd\n");
    CHECK(contains(only(out, "telluser "), "Goats"));
    CHECK(after(out, "# Fen: ") == Lines{"T3T/5/2G2/5/T3T t 19 0", "T3T/5/5/5/T3T g 12 0"});
}

TEST_CASE("XBoard: errors are in its own words") {
    CHECK(play("dance\n") == Lines{"Error (unknown command): dance"});
    CHECK(contains(only(play("variant chess\n"), "Error ("), "'chess'"));
    CHECK(contains(only(play("level 1 x 2\n"), "Error ("), "'x'"));
    CHECK(contains(only(play("option ShowHoles=2\n"), "Error ("), "'2'"));
    CHECK(contains(only(play("option Hash=0\n"), "tellusererror "), "'0'"));
    CHECK(contains(only(play("setboard " + std::string(1 << 20, 't') + "\n"), "Error ("), "1 MiB"));
}

TEST_CASE("XBoard: a board that it has no squares for is not offered") {
    const TempFolder folder;
    const std::string file =
        folder.write("wide.ini", "[wide]\npoints = k1 l1 m1\nlines = k1 l1 m1\ntigers = k1\ngoats = 1\ncaptures = 1\n");
    const Lines out = talk("xboard\nprotover 2\nvariant wide\n", {"--variants", file});
    CHECK(!contains(out.front(), "wide"));
    CHECK(contains(only(out, "Error ("), "m1"));
}

TEST_CASE("XBoard: a herd is on the board at the start, and a tiger in hand is dropped") {
    CHECK(talk("xboard\nvariant liebre\n").front().ends_with(" 5/5/G1t1G/GGGGG/GGGGG[] w - - 0 1"));
    CHECK(talk("xboard\nvariant kaooa\n").front().ends_with(" **1**/2*2/*1*1*/**1**/1***1[GGGGGGGt] w - - 0 1"));
    CHECK(only(play("usermove G@c5\n", "kaooa"), "move ").starts_with("T@"));
    CHECK(only(play("force\nG@c5\nlift g1\nlift _5\n", "kaooa"), "highlight ") == "5/YY1YY/1Y1Y1/2Y2/Y3Y");
    CHECK(fenAfter("force\nG@c5\nT@c2", "kaooa") == "G/4/2/T/2 g 6 0");
    CHECK(fenAfter("setboard **G**/2*2/*1*1*/**1**/1***1[GGGGGGt] b - - 0 1", "kaooa") == "G/4/2/1/2 t 6 0");
}

TEST_CASE("XBoard: a game that it cannot show is not offered, and asking for it gives the reasons") {
    const std::string offered = talk("xboard\nprotover 2\n").front();
    for (const auto& [variant, reason] :
         {std::pair{"baghguti", "no stack"}, {"adugo", "chain"}, {"foxandgeese", "White always begins"}}) {
        CHECK(!contains(offered, variant));
        const Lines out = play(fmt::format("variant {}\nd\n", variant));
        CHECK(contains(only(out, "Error ("), reason));
        CHECK(contains(only(out, "tellusererror "), reason));
        CHECK(only(out, "# Fen: ") == startFen);
        const TempFolder folder;
        CHECK(contains(runBagh({"gui", "--variant", variant, "--theme", folder.path()}).err, reason));
    }
}

} // namespace bagh::test
