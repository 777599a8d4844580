// What rests on the tables, in games with set starts, placed tigers and chains.

#include "engine/analysis/advice.hpp"
#include "engine/analysis/errors.hpp"
#include "engine/analysis/puzzle_maker.hpp"
#include "engine/analysis/review.hpp"
#include "engine/analysis/sample.hpp"
#include "engine/analysis/verify_tables.hpp"
#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

const std::vector<std::shared_ptr<const Tables>>& familyTables() {
    static const TempFolder folder;
    static const auto all = [] {
        const Catalog catalog = *Catalog::parse(R"(
            [chains]
            points = a3 b3 c3 d3 / a2 b2 c2 d2 / a1 b1 c1 d1
            lines = a3 b3 c3 d3, a2 b2 c2 d2, a1 b1 c1 d1, a1 a2 a3, b1 b2 b3, c1 c2 c3, d1 d2 d3, a1 b2 c3
            tigers = ? ?
            herd = a1 b1 c1 d1 a2 d2
            first = tigers
            jumps = chain
            goats = 6
            captures = 3
        )");
        std::vector<std::shared_ptr<const Tables>> made;
        for (const char* variant : {"kaooa", "hatdiviyan", "chains"}) {
            const Rules rules(*catalog.find(variant));
            REQUIRE(solve(rules, folder.path()));
            made.push_back(*Tables::open(folder.path(), rules));
        }
        return made;
    }();
    return all;
}

/// The engine takes one side with the tables, and the other plays at random.
Game playAgainstChance(const std::shared_ptr<const Tables>& tables, Side engine, Searcher& searcher, Random& random) {
    const SearchOptions options{.tables = tables, .traps = true};
    Game game(tables->rules());
    while (!game.isOver() && game.moves().size() < 60)
        game.play(game.position().side == engine ? searcher.search(game, {.nodes = 400}, options).bestMove()
                                                 : random.pick(game.legalMoves()));
    return game;
}

} // namespace

TEST_CASE("with the tables the engine gives nothing away, and a review finds just the errors of its opponent") {
    Random random(1);
    Searcher searcher(1);
    for (const auto& tables : familyTables()) {
        CHECK(verifyTables(*tables, 300, 1, 1));
        std::size_t errorCount = 0;
        for (const Side engine : {Side::goats, Side::tigers, Side::goats, Side::tigers}) {
            const Game game = playAgainstChance(tables, engine, searcher, random);
            INFO(tables->rules().variant().name, ": ", formatMoves(game.board(), game.moves()));
            const std::vector<std::size_t> errors = *findErrors(game, *tables, 0);
            const Review review = reviewGame(game, searcher, {.depth = 2}, {.tables = tables});
            for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
                const bool isError = std::ranges::count(errors, ply) != 0;
                if (isError) CHECK(game.positions()[ply].side != engine);
                if (review.moves[ply].isExact()) CHECK((review.moves[ply].grade >= Grade::mistake) == isError);
                if (!game.positions()[ply].isSliding()) CHECK(review.moves[ply].isExact());
            }
            errorCount += errors.size();
        }
        CHECK(errorCount > 0);
    }
}

TEST_CASE("advice on a sample has the value of each move") {
    Random random(2);
    Searcher searcher(1);
    int chains = 0;
    int tigerPlacements = 0;
    for (const auto& tables : familyTables()) {
        for (const SampleKind kind : {SampleKind::uniform, SampleKind::play}) {
            for (const auto& [position, valuation] : *drawSamples(tables->rules(), *tables, {kind}, random)) {
                const Game game(tables->rules(), position);
                const auto opinions = weighMoves(game, searcher, {.depth = 1}, {.tables = tables});
                REQUIRE(opinions.size() == valuation.moves.size());
                for (const Opinion& opinion : opinions) {
                    CHECK(opinion.exact);
                    CHECK(opinion.value == std::ranges::find(valuation.moves, opinion.move, &MoveValue::move)->value);
                    chains += static_cast<int>(opinion.move.isChain());
                    tigerPlacements += static_cast<int>(opinion.move.isPlacement() && position.side == Side::tigers);
                }
            }
        }
    }
    CHECK(chains > 0);
    CHECK(tigerPlacements > 0);
}

TEST_CASE("each game yields a puzzle that the tables prove") {
    Random random(3);
    Searcher searcher(1);
    for (const auto& tables : familyTables()) {
        std::optional<Puzzle> puzzle;
        for (int tries = 0; tries < 50 && !puzzle; ++tries)
            puzzle = *makePuzzle(*tables, {}, searcher, random);
        CHECK_MESSAGE((puzzle && provePuzzle(*puzzle, *tables)), tables->rules().variant().name);
    }
}

} // namespace bagh::test
