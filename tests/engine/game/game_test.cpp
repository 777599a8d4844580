#include "engine/game/notation.hpp"
#include "engine/support/random.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh {
namespace {

// On the small triangle, with every goat placed: a goat and the tiger can each go to and fro.
const std::string afterPlacing = "T/3/GGG/GG1 g 0 1 moves ";
const std::string cycle = "b1c1 b4b3 c1b1 b3b4 ";

Game lenChoa(const std::string& text, HouseRules house = {}) {
    return gameOf(text, builtInRules("lenchoa", house));
}

} // namespace

TEST_CASE("the repeated positions are those since the last capture that have stood twice") {
    Random random(5);
    Game game(builtInRules("lenchoa", {.goats = 4, .repetition = Repetition::off}));
    const auto key = [](const Position& of) { return (2 * of.arrangement()) + static_cast<std::uint64_t>(of.side); };
    std::size_t most = 0;
    for (int step = 0; step < 1500; ++step) {
        if (game.isOver() || (!game.moves().empty() && random.below(3) == 0))
            game.undo();
        else
            game.play(random.pick(game.legalMoves()));
        std::set<std::uint64_t> expected;
        for (const Position position : game.positions().last(static_cast<std::size_t>(game.quietPlies()) + 1))
            if (game.occurrences(position) >= 2) expected.insert(key(position));
        REQUIRE(game.repeatedPositions().size() == expected.size());
        std::set<std::uint64_t> listed;
        for (const Position position : game.repeatedPositions())
            listed.insert(key(position));
        REQUIRE(listed == expected);
        most = std::max(most, expected.size());
    }
    CHECK(most > 1);
}

TEST_CASE("the tigers win on reaching their target") {
    Game game = gameOf("TG2T/5/5/5/T3T t 15 4");
    CHECK(!game.isOver());
    game.play(*parseMove(game, "a5c5"));
    CHECK(game.ending() == Ending::captures);
    CHECK(game.legalMoves().empty());
    CHECK(!gameOf("TG2T/5/5/5/T3T t 15 4 moves a5c5", builtInRules("baghchal", {.captures = 6})).isOver());
}

TEST_CASE("a side with no move loses, but only on its turn") {
    CHECK(lenChoa("T/GGG/GGG/3 t 0 0").ending() == Ending::tigersTrapped);
    CHECK(lenChoa("T/GGG/GGG/3 g 0 0").ending() == Ending::none);
    CHECK(gameOf("GT3/TT3/5/5/4T g 0 0", builtInRules("baghchal", {.goats = 1})).ending() == Ending::goatsBlocked);
    CHECK(lenChoa("T/GGG/GGG/GGG g 1 0", {.goats = 10}).ending() == Ending::goatsBlocked);
    CHECK(lenChoa("startpos moves b3 b4b2", {.goats = 1}).ending() == Ending::goatsBlocked);
}

TEST_CASE("a capture is never forced") {
    const Game game = gameOf("startpos moves b5");
    CHECK(parseMove(game, "a5c5"));
    CHECK(parseMove(game, "a5a4"));
}

TEST_CASE("the third time that a board stands draws") {
    CHECK(lenChoa(afterPlacing + cycle).ending() == Ending::none);
    CHECK(lenChoa(afterPlacing + cycle + "b1c1 b4b3 c1b1").ending() == Ending::none);
    CHECK(lenChoa(afterPlacing + cycle + cycle).ending() == Ending::repetition);
    CHECK(lenChoa(afterPlacing + cycle + cycle + cycle, {.repetition = Repetition::off}).ending() == Ending::none);
}

TEST_CASE("the other side to move, or a mirror image, is no repetition") {
    // The tiger walks a triangle, so the board comes back with the other side to move.
    const Game game = lenChoa(afterPlacing + "b1c1 b4b3 c1b1 b3a3 b1c1 a3b4 c1b1");
    const Position start = game.positions().front();
    CHECK(game.position().arrangement() == start.arrangement());
    CHECK(game.occurrences(start) == 1);
    CHECK(game.occurrences(game.position()) == 1);
    CHECK(!game.hasStood(lenChoa("T/3/GGG/1GG g 0 1").position()));
}

TEST_CASE("positions with goats in hand are not counted") {
    const Game game = gameOf("startpos moves c3");
    CHECK(game.occurrences(game.position()) == 0);
    CHECK(!game.hasStood(game.position()));
}

TEST_CASE("'forbid' bars a board that has stood, whoever was to move") {
    const HouseRules forbid{.repetition = Repetition::forbid};
    CHECK(!parseMove(lenChoa(afterPlacing + "b1c1 b4b3 c1b1", forbid), "b3b4"));
    CHECK(parseMove(lenChoa(afterPlacing + "b1c1 b4b3 c1b1", forbid), "b3a3"));
    CHECK(!parseMove(lenChoa(afterPlacing + "b1c1 b4b3 c1b1 b3a3 b1c1", forbid), "a3b3"));
    CHECK(!parseMove(lenChoa(afterPlacing + "b1c1 b4b3 c1b1 b3a3 b1c1", forbid), "a3b4"));
}

TEST_CASE("under 'forbid', a side whose every move repeats has lost") {
    const Variant corridor = *Catalog::parse("[c]\npoints=a1 b1 c1 d1\nlines=a1 b1,c1 d1\ntigers=a1\ngoats=1\n"
                                             "captures=1")
                                  ->find("c");
    const std::string moves = "startpos moves c1 a1b1 c1d1 b1a1";
    CHECK(gameOf(moves, Rules(corridor, {.repetition = Repetition::forbid})).ending() == Ending::goatsBlocked);
    CHECK(gameOf(moves, Rules(corridor)).ending() == Ending::none);
}

TEST_CASE("the quiet limit counts plies since a placement or a capture") {
    CHECK(lenChoa(afterPlacing + "b1c1 b4b3", {.quietLimit = 3}).ending() == Ending::none);
    CHECK(lenChoa(afterPlacing + "b1c1 b4b3 c1b1", {.quietLimit = 3}).ending() == Ending::quietLimit);
    CHECK(lenChoa(afterPlacing + "b2b3").quietPlies() == 1);
    CHECK(lenChoa(afterPlacing + "b2b3 b4b2").quietPlies() == 0);
    CHECK(gameOf("startpos moves c3 a1a2").quietPlies() == 1);
    CHECK(gameOf("startpos moves c3 a1a2 c1").quietPlies() == 0);
}

TEST_CASE("a move that wins and meets a draw rule wins") {
    CHECK(lenChoa("T/GGG/GG1/2G g 0 0 moves c1c2", {.quietLimit = 1}).ending() == Ending::tigersTrapped);
}

TEST_CASE("undo forgets a move entirely") {
    Random random(3);
    for (const Rules& assorted : assortedRules()) {
        Game game(Rules(assorted.variant(), {.repetition = Repetition::forbid}));
        while (!game.isOver() && game.moves().size() < 120) {
            const MoveList moves = game.legalMoves();
            const Position position = game.position();
            const int quiet = game.quietPlies();
            game.play(random.pick(moves));
            game.undo();
            CHECK(game.position() == position);
            CHECK(game.quietPlies() == quiet);
            CHECK(std::ranges::equal(game.legalMoves(), moves));
            game.play(random.pick(moves));
        }
        CHECK(game.positions().size() == game.moves().size() + 1);
    }
}

TEST_CASE("endings keep their public names") {
    const auto names = [](Ending ending) { return fmt::format("{} {}", resultName(ending), reasonCode(ending)); };
    CHECK(names(Ending::none) == "none none");
    CHECK(names(Ending::captures) == "tigers captures");
    CHECK(names(Ending::goatsBlocked) == "tigers goats_blocked");
    CHECK(names(Ending::tigersTrapped) == "goats tigers_trapped");
    CHECK(names(Ending::repetition) == "draw repetition");
    CHECK(names(Ending::quietLimit) == "draw quiet_limit");
}

} // namespace bagh
