#include "engine/eval/evaluation.hpp"
#include "engine/eval/features.hpp"
#include "engine/eval/wide_features.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {
namespace {

Features featuresOf(std::string_view fen) {
    const Game game = gameOf(fen);
    return countFeatures(game.board(), game.position(), game.rules().captures() - game.position().captured);
}

int scoreOf(std::string_view fen) {
    return Evaluator(builtInRules()).evaluate(gameOf(fen).position());
}

} // namespace

TEST_CASE("the features of a position are those that a player would count") {
    const Features start = featuresOf("startpos");
    CHECK(start[feature::tigerSlides] == 12);
    CHECK(start[feature::safePoints] == 4);
    CHECK(start[feature::unreachable] == 0);

    const Features forked = featuresOf("TG2T/G4/5/5/T3T g 18 0");
    CHECK(forked[feature::fork] == 1);
    CHECK(forked[feature::corneredTigers] == 1);
    CHECK(forked[feature::noSafePoint] == 1);

    const Features walled = featuresOf("1GG1T/GG3/G4/4T/T3T g 14 1");
    CHECK(walled[feature::unreachable] == 1);
    CHECK(walled[feature::goatHangs] == 0);
    CHECK(walled[feature::captured] == 1);
    CHECK(featuresOf("TGGGT/GGGGG/G1GGG/GGGGG/TGGGT t 0 0")[feature::stuckTigers] == 4);
}

TEST_CASE("on any board, the features agree with the rules code and with every mirror image") {
    Random random(1);
    for (const Rules& rules : assortedRules()) {
        const Board& board = rules.board();
        for (int i = 0; i < 50; ++i) {
            const Position position = randomPosition(rules, random);
            const Features counts = countFeatures(board, position, 2);
            CHECK((counts[feature::goatHangs] == 1) == hangingGoats(board, position).any());
            CHECK(counts[feature::safePoints] == std::min(safePlacements(board, position).size(), 4));
            for (const Permutation& symmetry : board.symmetries())
                CHECK(countFeatures(board, transformed(position, symmetry), 2) == counts);
        }
    }
}

TEST_CASE("the hand-made evaluation likes what the tigers like") {
    const int quiet = scoreOf("T1G1T/5/5/5/T1G1T g 18 0");
    CHECK(scoreOf("T1G1T/5/5/5/T1G1T g 17 1") < quiet - 50);
    CHECK(scoreOf("TG2T/G4/5/5/T3T g 18 0") < quiet - 50);
    CHECK(scoreOf("TGG1T/GG3/G1G2/5/T3T g 14 0") > scoreOf("1GG1T/GG3/G1G2/3T1/T3T g 13 1"));
}

TEST_CASE("the two forms of a position score alike") {
    Random random(3);
    for (const Rules& rules : assortedRules()) {
        const Position position = randomPosition(rules, random);
        if (rules.isNarrowFrom(position))
            CHECK(handMadeScore(rules, position) == handMadeScore(rules, recast<NarrowSet>(position)));
    }
}

TEST_CASE("the hand-made evaluation sees a chain, a hanging stack and a tiger in hand") {
    const Rules chains = builtInRules("baghguti");
    Variant single = chains.variant();
    single.jumps = Jumps::single;
    const Position open = gameOf("4T/5/1G3/G4/T4 t 0 18", chains).position();
    CHECK(namesOf(chains.board(), goatsOnChains(chains.board(), open)) == "b3 a2");
    CHECK(handMadeScore(chains, open) > handMadeScore(Rules(single), open));

    const auto scoreIn = [&](std::string_view fen) { return handMadeScore(chains, gameOf(fen, chains).position()); };
    CHECK(scoreIn("T4/3G1/5/1(3)3/T4 g 0") > scoreIn("T4/3(3)1/5/1G3/T4 g 0"));

    const Rules placed = builtInRules("diviyankeliya");
    const Position waiting = gameOf("startpos moves e5 e6", placed).position();
    CHECK(countFeatures(placed.board(), waiting, 24)[feature::goatHangs] == 0);
}

TEST_CASE("in the games that need many captures, each up to the last counts for the tigers") {
    for (const char* const name : {"baghguti", "sherbakar", "baghbandi", "diviyankeliya", "adugo", "foxandgeese"}) {
        CAPTURE(name);
        const Rules rules = builtInRules(name);
        Evaluator evaluator(rules);
        Random random(3);
        Position position = randomPosition(rules, random);
        position.side = Side::tigers;
        position.captured = static_cast<std::uint8_t>(rules.captures() - 2);
        const int before = evaluator.evaluate(position);
        ++position.captured;
        CHECK(evaluator.evaluate(position) > before);
    }
}

TEST_CASE("distances are counted along the lines") {
    const Game game = gameOf("G4/5/5/3T1/2T1G g 0 18", builtInRules("baghguti"));
    const Position position = game.position();
    CHECK(stepsBetween(game.board(), position.tigers, position.goats) == 3 + 1);
    CHECK(stepsToNearest(game.board(), *game.board().plan().find("c1"), position.goats) == 2);
}

TEST_CASE("a haze misjudges each position in its own way, within its bound, and the same way for one seed") {
    const Rules rules = builtInRules();
    Evaluator clear(rules);
    Evaluator hazy(rules, {.haze = 50, .seed = 1});
    Evaluator again(rules, {.haze = 50, .seed = 1});
    Evaluator other(rules, {.haze = 50, .seed = 2});
    Random random(2);
    std::set<int> errors;
    int agreements = 0;
    for (int i = 0; i < 300; ++i) {
        const Position position = randomPosition(rules, random);
        errors.insert(hazy.evaluate(position) - clear.evaluate(position));
        CHECK(again.evaluate(position) == hazy.evaluate(position));
        agreements += other.evaluate(position) == hazy.evaluate(position) ? 1 : 0;
    }
    CHECK(errors.size() > 50);
    CHECK(*errors.begin() >= -50);
    CHECK(*errors.rbegin() <= 50);
    CHECK(agreements < 30);
}

} // namespace bagh::test
