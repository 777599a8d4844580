// Records of games with herds, stacks, chains, and tigers that are placed or begin.

#include "tests/engine/record/games.hpp"

#include <algorithm>

namespace bagh::test {
namespace {

const std::string ring = "T4/1(5)1(2)1/5/1(5)1G1/2T2 t 0 7"; ///< of Bagh Guti

} // namespace

TEST_CASE("the sample of format 2 reads, and is written again as it was") {
    const std::string text = sampleText("format-2.pgn");
    CHECK(gamesIn(text) == Lines{"c3 c1 c3a1 *", "c1a3c5e3c1 b2b3 *"});
    const auto entries = readRecords(text);
    const Record& own = *entries.at(0).record;
    CHECK(startOf(own) == "T2/1(3)1/1G1 t 2 0");
    CHECK(own.game.rules().hasChains());
    CHECK(formatRecord(own) + formatRecord(*entries.at(1).record) == text);
}

TEST_CASE("a game on any board, with any mix of rules, comes back as it was written") {
    Random random(2);
    for (const Rules& rules : assortedRules()) {
        Game game(rules, random.below(2) == 0 ? rules.start() : randomPosition(rules, random));
        while (game.moves().size() < 20 && !game.isOver())
            game.play(random.pick(game.legalMoves()));
        const std::string text = formatRecord({game, outcomeOf(game.ending())});
        CAPTURE(text);
        const Record copy = onlyGame(text);
        CHECK(sameSetUp(copy.game.rules().variant(), rules.variant()));
        CHECK(std::ranges::equal(copy.game.positions(), game.positions()));
        CHECK(formatRecord(copy) == text);
    }
}

TEST_CASE("a game that format 1 can state has that format, and defines any board but the first five") {
    const auto written = [](std::string_view variant, HouseRules house = {}) {
        const std::string text = formatRecord({Game(builtInRules(variant, house))});
        return std::string(contains(text, "[BaghFormat \"1\"]") ? "1" : "2") +
               (contains(text, "[Points ") ? " defined" : "");
    };
    CHECK(written("hulimane") == "1");
    CHECK(written("demala") == "1 defined");
    CHECK(written("kaooa") == "2");
    CHECK(written("baghchal", {.goats = 33}) == "2");
}

TEST_CASE("a user's own kaooa and the built-in one are never taken for each other") {
    const RecordDefaults own{*Catalog::parse("[kaooa]\nbase = lenchoa\n")};
    const std::string ofOwn = formatRecord({Game(Rules(*own.catalog.find("kaooa")))});
    CHECK(contains(ofOwn, "[BaghFormat \"1\"]"));
    CHECK(startOf(onlyGame(ofOwn)) == "T/3/3/3 g 6 0");
    CHECK(startOf(*readRecords("Variant: kaooa\n1. a1 *", own).at(0).record) == "T/3/3/3 g 6 0");
    CHECK(startOf(*readRecords(formatRecord({Game(builtInRules("kaooa"))}), own).at(0).record) == "1/4/2/1/2 g 7 0");
}

TEST_CASE("a chain is read in any spelling and by any route") {
    for (const char* chain : {"c1a3c5e3c1", "c1e3c5a3c1", "C1xE3xC5xA3xC1!", "c1×a3×c5×e3×c1", "c1–a3–c5–e3–c1",
                              "Tc1xa3xc5xe3xc1", "c1a3,a3c5,c5e3,e3c1"})
        checkEach(
            {fmt::format("[Variant \"baghguti\"]\n[FEN \"{}\"]\n1... {} (1... c1a3,a3c5) 2. b2b3 *", ring, chain)},
            {"c1a3c5e3c1 b2b3 *"});
    checkEach({"Variant: baghguti\n" + ring + "\nc1a3,a3c5"}, {"c1a3c5 *"});
    checkEach({"Variant: baghguti\n" + ring + "\nc1b2,b2a3"}, {"c1a3 *"});
    checkEachRefused({"Variant: baghguti\n" + ring + "\nc1a3c1"}, "only once");
}

TEST_CASE("a stack opens no side line, and an empty board is still a position") {
    for (const std::string& form : {ring + "\n", ring + " moves ", "FEN: " + ring + "\n", "Start: " + ring + "\n",
                                    "Ring: " + ring + " moves ", "Round,FEN,Moves\n1," + ring + ","})
        checkEach({"Variant: baghguti\n" + form + "c1a3c5 (c1a3) b2b3"}, {"c1a3c5 b2b3 *"});
    checkEachRefused({"Variant: baghguti\n\nWe played on from " + ring + "\n"}, "among other words");
    for (const char* label : {"", "Start: "})
        CHECK(startOf(onlyGame(fmt::format("Variant: kaooa\n{}1/4/2/1/2 t 7 0\nT@c5 a1", label))) == "1/4/2/1/2 t 7 0");
}

TEST_CASE("where the tigers begin, a game opens with 1... and the next one too") {
    checkEach({"Variant: hatdiviyan\n1... T@b4 2. a1 b4b3\n1... b2 2. G@b1",
               "Variant: hatdiviyan 1... b4 2. a1 b4b3 1. ... b2 2. b1",
               "Variant: hatdiviyan\n1. b4 a1 2. b4b3\n1. b2 b1",
               "Variant: hatdiviyan\nOne: 1... b4 2. a1 b4b3\n\nTwo: 1... b2 2. b1",
               "Variant: hatdiviyan\nGame,White,Black\n1... b4 2. a1 b4b3,A,B\n1... b2 2. b1,B,A"},
              {"b4 a1 b4b3 *", "b2 b1 *"});
    CHECK(readGame(builtInRules("hatdiviyan"), "1... b4 2. a1")->moves().size() == 2);
}

TEST_CASE("the games go by their full names") {
    for (const auto& [name, variant] : {std::pair{"Hat Diviyan Keliya", "hatdiviyan"},
                                        {"Demala Diviyan Keliya", "demala"},
                                        {"Diviyan Keliya", "diviyankeliya"},
                                        {"Fox and Geese", "foxandgeese"},
                                        {"De Cercar la Liebre", "liebre"}}) {
        CHECK(onlyGame(fmt::format("Variant: {}\nstartpos", name)).game.rules().variant().name == variant);
        CHECK(onlyGame(fmt::format("The {} final\nstartpos", name)).game.rules().variant().name == variant);
    }
}

TEST_CASE("tags and headings change a named variant's pieces") {
    const auto start = [](std::string_view rules) { return startOf(onlyGame(fmt::format("{}\nstartpos", rules))); };
    CHECK(start("Herd: b2*3, c3\nFirst: tigers") == "T3T/5/2G2/1(3)3/T3T t 16 0");
    CHECK(start("[Herd \"b2*30\"]\n[Goats \"31\"]") == "T3T/5/5/1(30)3/T3T g 1 0");
    CHECK(start("Variant: liebre\nHerd: none") == "5/5/2T2/5/5 g 12 0");
    CHECK(onlyGame("Variant: kaooa\nTigers: c5\nstartpos").game.rules().tigers() == 1);
    CHECK(onlyGame("Variant: kaooa\nTigers in hand: 2\nstartpos").game.rules().tigers() == 2);
    CHECK(onlyGame("tigers = ? a1 ?\nstartpos").game.position().tigersInHand == 2);
    CHECK(onlyGame("jumps = chain\nc3").game.rules().hasChains());
    checkEachRefused({"[Jumps \"chains\"]\nc3"}, "single or chain");
    checkEachRefused({"[Variant \"adugo\"]\n[Goats \"5\"]\nc5c4"}, "14 goats on the board");
}

TEST_CASE("a tag that only shares a rule's name stays a description") {
    const Record plain = onlyGame("First,Jumps,Tigers,Moves\nSita,3,?,c3 a1a2");
    CHECK(plain.tag("First") == "Sita");
    CHECK(plain.tag("Jumps") == "3");
    CHECK(sameSetUp(plain.game.rules().variant(), builtInRules().variant()));
    CHECK(onlyGame(formatRecord(onlyGame("[First \"Sita\"]\n[Variant \"hulimane\"]\n1. c1"))).tag("First") == "Sita");

    const Record both{Game(Rules(Catalog::parse("[mine]\nbase = adugo\n")->variants().back())),
                      GameOutcome::none,
                      {{"First", "Sita"}}};
    CHECK(onlyGame(formatRecord(both)).tag("FirstNote") == "Sita");

    const RecordEntry old = readRecords("[First \"tigers\"]\n[BaghFormat \"1\"]\n1. c3 *").at(0);
    CHECK(old.record->tag("First") == "tigers");
    CHECK(old.caveats.size() == 1);
}

} // namespace bagh::test
