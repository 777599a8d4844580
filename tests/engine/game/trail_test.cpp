#include "engine/game/fresh_moves.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {

TEST_CASE("a trail agrees with the referee, as moves are made and taken back") {
    Random random(1);
    for (const char* variant : {"lenchoa", "kaooa", "baghchal", "baghguti", "foxandgeese"}) {
        INFO(variant);
        Game game(builtInRules(variant, {.repetition = Repetition::forbid}));
        Trail trail(1000);
        trail.push(game.position());
        for (int step = 0; step < 1000; ++step) {
            if (game.isOver() || (!game.moves().empty() && random.below(3) == 0)) {
                game.undo();
                trail.pop();
            } else {
                game.play(random.pick(game.legalMoves()));
                trail.push(game.position());
            }
            const Position now = game.position();
            if (game.rules().targetReached(now)) continue;
            REQUIRE(hasFreshMove(game.board(), now, trail) == !game.isOver());
            for (const Move move : generateMoves(game.rules(), now))
                REQUIRE(trail.hasStood(now.after(move)) == game.hasStood(now.after(move)));
            REQUIRE(trail.packVisits() == std::ranges::count_if(game.positions(), [&](const Position& past) {
                        return past.isSliding() && past.captured == now.captured && past.tigers == now.tigers;
                    }));
        }
    }
}

TEST_CASE("a trail's signature is of the boards since the last capture, in any order") {
    const auto signature = [](std::initializer_list<const char*> fens) {
        Trail trail(fens.size());
        for (const char* fen : fens)
            trail.push(gameOf(fen, builtInRules("lenchoa")).position());
        return trail.signature();
    };
    const char* const older = "T/GGG/1G1/G2 t 0 1";
    const char* const one = "T/GGG/1G1/3 t 0 2";
    const char* const other = "T/GGG/G2/3 g 0 2";
    CHECK(signature({one, other}) == signature({older, other, one}));
    CHECK(signature({one, other}) != signature({other}));
}

} // namespace bagh::test
