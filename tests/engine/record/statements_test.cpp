// Whatever a file states about a game is read, or refused with its cause.
#include "tests/engine/record/games.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines variantsIn(std::string_view text) {
    Lines names;
    for (const RecordEntry& entry : readRecords(text))
        names.push_back(entry.record ? entry.record->game.rules().variant().name : entry.record.error().message);
    return names;
}

Lines openingsIn(std::string_view line) {
    Lines openings;
    const auto take = [&](const RecordEntry& entry) {
        openings.push_back(entry.record ? formatMoves(entry.record->game.board(), entry.record->game.moves())
                                        : entry.record.error().message.substr(0, 6));
    };
    RecordReader reader({}, take, Lists::onePerLine);
    for (const std::string_view each : {std::string_view("My book"), line, std::string_view("b1")})
        reader.addLine(each);
    reader.finish();
    return openings;
}

} // namespace

TEST_CASE("a result is read in any spelling, wherever it stands") {
    const std::array<std::pair<const char*, Lines>, 3> spellings{{
        {"1-0", {"1:0", "1—0", "1 - 0", "1‒0", "Goats win", "white won on time", "Tigers resigned", "Sita won"}},
        {"0-1", {"0:1", "0−1", "Won by the tigers", "resigns", "Ram wins", "Sita resigned"}},
        {"1/2-1/2", {"draw", "Drawn by agreement", "Draw (agreed)", "½–½", "0.5-0.5", "0,5 : 0,5", "1/2"}},
    }};
    for (const auto& [score, texts] : spellings)
        for (const std::string& text : texts)
            for (const char* place : {"[Result \"{}\"]\n1. c3 a1a2", "Result: {}\nc3 a1a2", "1. c3 a1a2 {}",
                                      "c3 a1a2\n{}", "c3 a1a2\n\n{}\n", "c3 a1a2\nResult: {}"})
                checkEach({"[White \"Sita Rai\"][Black \"Ram\"]\n" + fmt::format(fmt::runtime(place), text)},
                          {fmt::format("c3 a1a2 {}", score)});
    checkEach({"[Winner \"goats\"] c3 a1a2", "c3 a1a2 (1-0)", "c3 a1a2\nWinner - Goats",
               std::string("c3 a1a2 1-0") + std::string(9, '\0'), "c3;a1a2;1-0", "c3,a1a2,1-0",
               "Sita v Ram 1-0\nc3 a1a2", "c3 a1a2 Goats win 1-0", "c3 a1a2 Result 1-0", "c3 a1a2 1-0\nResult: 1-0"},
              {"c3 a1a2 1-0"});
}

TEST_CASE("a result goes to the game that it is about") {
    checkEach({"Result: 1-0\nc3 a1a2\nResult: 0-1\nb1 a1c1", "c3 a1a2\nResult: 1-0\nb1 a1c1\nResult: 0-1",
               "A v B 1-0\nc3 a1a2\n\nC v D 0-1\nb1 a1c1", "c3 a1a2\nGoats win\n\nGame 2\nb1 a1c1\n\nTigers win"},
              {"c3 a1a2 1-0", "b1 a1c1 0-1"});
    checkEach({"1. c3 a1a2\nTigers win in 30\n2. d3", "1. c3 a1a2 2. d3\nA draw was offered", "c3 a1a2 d3\nGoat lost",
               "c3 a1a2 d3\nPage 1/2", "c3 a1a2 d3 *\nDate: 3 March"},
              {"c3 a1a2 d3 *"});
}

TEST_CASE("a result that cannot be read, or that contradicts another, is refused") {
    checkEachRefused({"[Result \"Jan-00\"]\n1. c3", "c3\nWinner: Sita", "[Result \"0-0\"] c3 *"}, "is not understood");
    checkEachRefused({"[Result \"1-0\"]\n1. c3 0-1", R"([Result "1-0"][Winner "tigers"] c3)"},
                     "both as 1-0 and as 0-1");
    CHECK(contains(gamesIn("1. c3 *\nResult: 1-0").at(1), "belongs to no game"));
    CHECK(contains(readRecords("[FEN \"TG2T/5/5/5/T3T t 15 4\"] a5c5 1-0").at(0).caveats.at(0), "also says 1-0"));
    CHECK(contains(readRecords("c3\nSita won").at(0).caveats.at(0), "'Sita won'"));
}

TEST_CASE("a heading states a rule as a tag does") {
    for (const char* heading : {"Variant: hulimane", "variant = HuliMane", "**Variant:** hulimane", "Variant hulimane",
                                "Huli-Mane Ata", "Game 1: hulimane", "Rules: Huli-Mane Ata.", "[Variant: hulimane]",
                                "White: Sita, Variant: hulimane; Round: 2", "Variant: hulimane,,,"})
        CHECK_MESSAGE((variantsIn(fmt::format("{}\n1. c1", heading)) == Lines{"hulimane"}), std::string(heading));

    const Record record = onlyGame("Goats: Sita\nTigers: Ram\nGoats: 18  Captures: 3\nRepetition off\n"
                                   "[Quiet limit \"40\"]\nStart: T3T/5/2G2/5/T3T t 17 0\nMoves: a1a2");
    const Rules& rules = record.game.rules();
    CHECK(HouseRules{rules.goats(), rules.captures(), rules.repetition(), rules.quietLimit()} ==
          HouseRules{18, 3, Repetition::off, 40});
    CHECK(record.tags == std::vector<Tag>{{"White", "Sita"}, {"Black", "Ram"}});
    CHECK(startOf(record) == "T3T/5/2G2/5/T3T t 17 0");
    const Record loose = onlyGame("18 goats, 3 captures\nTigers on b2 b4\nc3");
    CHECK(startOf(loose) == "5/1T3/5/1T3/5 g 18 0");
    CHECK(loose.game.rules().captures() == 3);
    CHECK(onlyGame("FEN: T/3/3/1G1 t 4 0\nVariant: hulimane\nb4b3").game.moves().size() == 1);
}

TEST_CASE("a heading's rules hold until another variant is named") {
    CHECK(variantsIn("Variant: lenchoa\nc1 *\nb1 *\n[Variant \"aaduhuli\"] c1 *\n\nVariant: baghchal\nc1") ==
          Lines{"lenchoa", "lenchoa", "aaduhuli", "baghchal"});
}

TEST_CASE("a rule or a start that cannot be followed is refused") {
    checkEachRefused({"Variant: chess\n1. c3", "Variant – chess\n1. c3", "Variant chess\n1. c3"}, "'chess'");
    checkEachRefused({"Captures: five\n1. c3"}, "'five'");
    checkEachRefused({R"([Event "x"][Goats "18"][Goats "19"] c3)", "[FEN \"T3T/5/2G2/5/T3T t 19 0\"]\nstartpos\nb1"},
                     "given twice");
    checkEachRefused({"[SetUp \"1\"]\n1. c3"}, "no FEN");
    checkEachRefused({"[Tigers \"3\"]\n1. c3"}, "has 4 tigers");
    checkEachRefused({"It began with T3T/5/2G2/5/T3T t 19 0\na1a2"}, "put a colon");
    for (const char* rest : {"", "\n\n1. b1"})
        CHECK(contains(gamesIn(fmt::format("1. c3\nCaptures: 2{}", rest)).at(1), "before its moves"));
}

TEST_CASE("a game's board is what its record says, whatever its name") {
    const Record moved = onlyGame("[Variant \"baghchal\"]\n[Tigers \"b2 b4 d2 d4\"]\n1. c3 *");
    CHECK(startOf(moved) == "5/1T1T1/5/1T1T1/5 g 20 0");
    const Record fewerLines = onlyGame("[Variant \"hulimane\"]\n[Lines \"a3 b3 c3, b4 b3 b2 b1\"]\n1. b2 *");
    CHECK(fewerLines.game.legalMoves().size() == 1);
    for (const Record& record : {moved, fewerLines}) {
        const Variant& variant = record.game.rules().variant();
        CHECK(!sameSetUp(variant, builtInRules(variant.name).variant()));
        CHECK(sameSetUp(variant, onlyGame(formatRecord(record)).game.rules().variant()));
    }
}

TEST_CASE("a named line is played or reported") {
    for (const char* line : {"Centre: c3 a1a2", "The centre opening: 1. c3 a1a2 *", "Centre - c3 a1a2",
                             "Centre\tC3 A1A2", "Centre,c3,a1a2", "\"Centre\" c3 a1a2", "Centre = c3 a1a2",
                             "2. Centre: c3 a1a2", "Round: c3 a1a2", "केन्द्र: c3 a1a2", "c3 a1a2 (Centre)"})
        CHECK_MESSAGE((openingsIn(line) == Lines{"c3 a1a2", "b1"}), std::string(line));
    CHECK(openingsIn("Centre: c3") == Lines{"c3", "b1"});
    CHECK(openingsIn("Centre: startpos moves c3") == Lines{"c3", "b1"});
    for (const char* line :
         {"Centre c3", "The old centre c3 a1a2", "Centre: f9", "Centre (c3 a1a2)", "The old centre ; c3"})
        CHECK_MESSAGE((openingsIn(line) == Lines{"line 2", "b1"}), std::string(line));
    checkEach({"Game 1: c3 a1a2\nGame 2: b1 a1c1", "The final of the cup 1. c3 a1a2\n\nThe replay: 1. b1 a1c1"},
              {"c3 a1a2 *", "b1 a1c1 *"});
}

} // namespace bagh::test
