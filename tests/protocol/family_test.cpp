// Herds, stacks, chains and tigers that are placed or begin, in UCI and UGI.

#include "tests/harness/json_lines.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tests/protocol/dialogue.hpp"

#include <algorithm>

namespace bagh::test {
namespace {

/// In Bagh Guti, the tiger on c1 can go round all four stacks, in either direction.
const std::string roundTrip = "position fen T4/1(5)1(2)1/5/1(5)1G1/2T2 t 0 7";

} // namespace

TEST_CASE("state gives stacks, routes and tigers in hand") {
    const Json state = Json::parse(only(talk(roundTrip + "\nstate\n", {"--variant", "baghguti"}), "state "));
    CHECK(fields(state, {"goats", "stacks"}) == R"(["b4","d4","b2","d2"] {"b4":5,"d4":2,"b2":5})");
    const Json& moves = state.at("moves");
    const auto chain = std::ranges::find_if(moves, [](const Json& move) { return move.at("move") == "c1a3c5e3c1"; });
    REQUIRE(chain != moves.end());
    CHECK(fields(*chain, {"from", "to", "prey", "route", "taken"}) ==
          R"("c1" "c1" "b2" ["c1","a3","c5","e3","c1"] ["b2","b4","d4","d2"])");

    CHECK(fields(Json::parse(only(talk("state\n", {"--variant", "baghbandi"}), "state ")),
                 {"side", "phase", "hand", "tigers_in_hand"}) == R"("tigers" "placement" 0 2)");
    CHECK(fields(answersOf({"variants", "--json", "--variant", "baghbandi"}).at(0),
                 {"tigers", "tigers_in_hand", "herd", "first", "jumps"}) ==
          R"([] 2 {"b6":8,"d6":8,"b4":8,"d4":8} "tigers" "chain")");
}

TEST_CASE("a chain is read by any route, and is written and counted by one") {
    const Lines out = talk(roundTrip + "\ngo depth 2 searchmoves c1xe3xc5xa3xc1 c1a3c5e3c1\ngo perft 1\n" + roundTrip +
                               " moves c1e3c5a3c1\nd\n",
                           {"--variant", "baghguti", "--multipv", "2"});
    CHECK(bestMoves(out) == Lines{"c1a3c5e3c1"});
    CHECK(field(lastReport(out), "multipv") == "1");
    CHECK(only(out, "c1a3c5e3c1: ") == "1");
    CHECK(after(out, "c1e3c5a3c1: ").empty());
    CHECK(only(out, "Fen: ") == "T4/1(4)1G1/5/1(4)3/2T2 g 0 11");
}

TEST_CASE("where the tigers begin, they are still Black and player 2") {
    // The other clock would last for years.
    const Lines out = talk("ugi\nquery p1turn\ngo p1time 99999999999 p2time 50\ngo wtime 99999999999 btime 50\n"
                           "position startpos moves c5c4\nquery p1turn\ngo p1time 50 p2time 99999999999\n"
                           "position startpos moves c5c4 b5c5 c4c3 c5c4 c3c5\nquery result\n",
                           {"--variant", "adugo", "--captures", "1"});
    CHECK(bestMoves(out).size() == 3);
    CHECK(after(out, "response ") == Lines{"false", "true", "p2win"});
}

TEST_CASE("Goats below the herd is refused, in either order, by option and by flag") {
    const std::string goats = "setoption name Goats value 13\n";
    const std::string adugo = "setoption name UCI_Variant value adugo\n";
    for (const auto& [script, ending] : {std::pair{goats + adugo, " g 13 0"}, {adugo + goats, " t 0 0"}}) {
        const Lines out = talk(script + "d\n");
        CHECK(contains(only(out, "info string error: "), "14 goats on the board"));
        CHECK(only(out, "Fen: ").ends_with(ending));
    }
    for (const Lines& flags : {Lines{"--goats", "13", "--variant", "adugo"},
                               {"--variant", "adugo", "--goats", "13"},
                               {"analyse", "--option", "Goats=13", "--option", "UCI_Variant=adugo"}}) {
        const Outcome outcome = runBagh(flags);
        CHECK(outcome.status == 2);
        CHECK(contains(outcome.err, "Goats must be 14 or more"));
    }
    CHECK(only(talk("d\n", {"--goats", "16", "--variant", "adugo"}), "Fen: ").ends_with(" t 2 0"));
}

TEST_CASE("a variants file that changes the game in play restarts it") {
    const TempFolder folder;
    for (const char* change : {"jumps = chain", "herd = a2", "first = tigers", "tigers = a1 a5 e1 ?"}) {
        const std::string before = folder.write("before.ini", "[mine]\nbase = baghchal\n");
        const std::string changed = folder.write("after.ini", fmt::format("[mine]\nbase = baghchal\n{}\n", change));
        const Lines out = talk(fmt::format("position startpos moves c3\nsetoption name VariantPath value {}\nd\n"
                                           "setoption name VariantPath value {}\nd\n",
                                           before, changed),
                               {"--variants", before, "--variant", "mine"});
        CHECK(after(out, "Fen: ") == Lines{"T3T/5/2G2/5/T3T t 19 0",
                                           only(talk("d\n", {"--variants", changed, "--variant", "mine"}), "Fen: ")});
    }
}

TEST_CASE("solving is advised only for a game that can have tables") {
    const auto advice = [](const char* variant) {
        return only(talk("probe\n", {"--variant", variant}), "info string ");
    };
    CHECK(advice("kaooa").ends_with("bagh solve --variant kaooa"));
    CHECK(contains(advice("baghguti"), "cannot be solved: it has stacks"));
}

TEST_CASE("a file's own kaooa wins, with a notice wherever the file is loaded") {
    const TempFolder folder;
    const std::string file = folder.write("old.ini", "[kaooa]\nbase = lenchoa\n");
    const std::string notice = "the variants file's kaooa takes the place of the built-in game of that name";
    const Lines out =
        talk("setoption name VariantPath value " + file + "\nsetoption name UCI_Variant value kaooa\nd\nprobe\n");
    CHECK(out.front() == "info string " + notice);
    CHECK(only(out, "Fen: ") == "T/3/3/3 g 6 0");
    CHECK(contains(only(out, "info string no tables"), "--variants"));
    CHECK(talk("xboard\noption VariantPath=" + file + "\n") == Lines{"telluser " + notice});
    CHECK(runBagh({"--variants", file}).err == "Note: " + notice + ".\n");
}

} // namespace bagh::test
