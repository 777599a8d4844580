#include "engine/analysis/sample_positions.hpp"
#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace bagh::test {
namespace {

const Lines quickJson{"analyse", "--json", "--depth", "3", "--threads", "2"};

} // namespace

TEST_CASE("analyse answers each line in order, and goes on after a bad one") {
    const Outcome outcome = runBagh(quickJson, "# a heading\n"
                                               "TG2T/5/5/5/T3T t 15 4 ; wins; \"at once\"\n"
                                               "\n"
                                               "startpos moves c3 c3\n"
                                               "startpos moves c3\n"
                                               "T3T/5/5/5/T3T g 15 5");
    CHECK(outcome.status == 1);
    const auto answers = jsonLines(outcome);
    REQUIRE(answers.size() == 4);

    Json win = answers[0];
    CHECK(win.erase("nodes") + win.erase("depth") == 2);
    CHECK(win.dump() == R"({"line":2,"fen":"TG2T/5/5/5/T3T t 15 4","bestmove":"a5c5","score":{"mate":1},"pv":["a5c5"],)"
                        R"("value":null,"plies":null,"result":"none","comment":"wins; \"at once\""})");
    CHECK(answers[1].at("line").dump() == "4");
    CHECK(contains(answers[1].at("error").dump(), "the tigers are to move"));
    CHECK(answers[2].at("fen").dump() == R"("T3T/5/2G2/5/T3T t 19 0")");
    CHECK(answers[2].at("depth").dump() == "3");
    CHECK(answers[2].at("comment").is_null());
    CHECK(answers[3].at("bestmove").is_null());
    CHECK(answers[3].at("value").dump() + answers[3].at("result").dump() == R"("loss""tigers")");
}

TEST_CASE("the readable form has one line for each answer, and its errors apart") {
    const Outcome outcome =
        runBagh({"analyse", "--depth", "1"}, "TG2T/5/5/5/T3T t 15 4 ; a\x1b[2J\nrubbish\nT3T/5/5/5/T3T g 15 5\n");
    CHECK(outcome.lines() ==
          Lines{"TG2T/5/5/5/T3T t 15 4  best a5c5  mate 1 (depth 1)  pv a5c5  ; a\\x1b[2J",
                "T3T/5/5/5/T3T g 15 5  over: tigers (the tigers have reached their capture target)"});
    CHECK(contains(outcome.err, "line 2: "));
}

TEST_CASE("--all-moves scores every legal move, best first") {
    const Json answer = Json::parse(runBagh({"analyse", "--json", "--depth=2", "--all-moves"}, "startpos").out);
    const Json& moves = answer.at("moves");
    REQUIRE(moves.size() == 21);
    CHECK(moves.front().at("move").dump() == answer.at("bestmove").dump());
    CHECK(std::ranges::is_sorted(moves.get<std::vector<Json>>(), [](const Json& a, const Json& b) {
        return a.at("score").at("cp").get<int>() > b.at("score").at("cp").get<int>();
    }));
    CHECK(runBagh({"analyse", "--depth=1", "--multipv=3"}, "startpos").lines().size() == 4);
}

TEST_CASE("answers depend on neither the threads nor the order of the lines") {
    const Rules rules(Catalog::builtIn().variants().front());
    const UniformPositions positions(rules);
    Random random(1);
    Lines fens(60);
    std::ranges::generate(fens, [&] { return formatFen(rules.board(), positions.draw(random)); });
    for (const char* limit : {"--depth=5", "--nodes=3000"}) {
        const auto answers = [&](const char* threads) {
            return runBagh({"analyse", limit, threads}, fmt::to_string(fmt::join(fens, "\n"))).lines();
        };
        const Lines forwards = answers("--threads=1");
        REQUIRE(forwards.size() == fens.size());
        std::ranges::reverse(fens);
        CHECK(answers("--threads=3") == Lines(forwards.rbegin(), forwards.rend()));
    }
}

TEST_CASE("a file from Windows, or in another program's notation, reads like a clean one") {
    const std::string expected = runBagh(quickJson, "startpos moves c3\nT3T/5/5/5/T3T g 20 0 moves a2\n").out;
    const std::string typed = "STARTPOS  moves G33 \r\nB3B/5/5/5/B3B G 0 moves G41\r\n";
    std::string wide = "\xFF\xFE";
    for (const char c : typed)
        wide += {c, '\0'};
    const TempFolder folder;
    for (const std::string& bytes : {"\xEF\xBB\xBF" + typed, wide})
        CHECK(runBagh({"analyse", "--json", "--depth=3", folder.write("saved.txt", bytes)}).out == expected);

    const Outcome flipped = runBagh({"analyse", "--depth=1", "--notation=pybaghchal"}, "startpos moves A2");
    CHECK(flipped.out.starts_with("T3T/G4/5/5/T3T t 19 0"));
}

TEST_CASE("a bare list of moves is played from the start") {
    for (const char* list : {"c3 a1a2 d3", "1. c3! a1-a2 2. d3 ±", "moves c3, a1a2, d3", "G33 B5141 G34 ; theirs"})
        CHECK(fields(answersOf(quickJson, list).at(0), {"fen"}) == R"("T3T/5/2GG1/T4/4T t 18 0")");
}

TEST_CASE("an oversized line is refused by the limit's name") {
    const auto answers = jsonLines(runBagh(quickJson, std::string(3 << 20, 'G') + "\nstartpos\n"));
    REQUIRE(answers.size() == 2);
    CHECK(contains(answers[0].at("error").dump(), "1 MiB"));
    CHECK(answers[1].at("line").dump() == "2");
}

TEST_CASE("analyse answers before its input ends, and leaves quietly when its reader has") {
    Process analyse(quickJson);
    CHECK(analyse.ask("startpos", "{").size() == 1);
    analyse.closeOutput();
    analyse.send("startpos");
    const Outcome outcome = analyse.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("a closed pipe stops the searches that are under way") {
    Process analyse({"analyse", "--depth=120", "--threads=2"});
    analyse.closeOutput();
    analyse.write("T3T/5/5/5/T3T g 15 5\nstartpos\nstartpos\nstartpos\n");
    CHECK(analyse.wait().status == 0);
}

TEST_CASE("analyse names what it cannot do without") {
    const Outcome exact = runBagh({"analyse", "--exact"}, "startpos");
    CHECK(exact.status == 1);
    CHECK(exact.out.empty());
    CHECK(contains(exact.err, "bagh solve"));
    CHECK(runBagh({"analyse", "--exact", "--no-tables"}).status == 2);
    CHECK(runBagh({"analyse", "--notation=morse"}).status == 2);
    for (const char* path : {BAGH_TESTS_DIR "/absent", BAGH_TESTS_DIR}) {
        const Outcome unread = runBagh({"analyse", path});
        CHECK(unread.status == 1);
        CHECK(contains(unread.err, "cannot"));
    }
}

TEST_CASE("analyse passes over a title, but over no mistyped position") {
    for (const std::string title : {"Positions", "My best traps, 2024", "U12 final"})
        CHECK(fields(answersOf(quickJson, title + "\nstartpos\n").at(0), {"line"}) == "2");
    for (const std::string slip : {"startpso", "Startpso moves c3", "c3 c3", "Variant: hulimane", "Centre: c3",
                                   "T3T/5/5 g 20", "T3T 5 5 5 T3T g 20 0"})
        CHECK(jsonLines(runBagh(quickJson, slip + "\nstartpos\n")).at(0).contains("error"));
    CHECK(runBagh(quickJson, "Only a title\n").status == 1);
}

} // namespace bagh::test
