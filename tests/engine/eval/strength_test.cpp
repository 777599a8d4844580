#include "engine/game/notation.hpp"
#include "engine/search/searcher.hpp"
#include "engine/support/text.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace bagh::test {
namespace {

struct Marks {
    int wrong = 0;
    int surprise = 0; ///< the thousandths that went to values other than the true one, summed
};

/// Each file holds 100 critical positions, labelled by the solver.
Marks sit(const std::string& variant, const SearchOptions& options) {
    std::ifstream file(BAGH_TESTS_DIR "/engine/eval/data/" + variant + "-critical.txt");
    Searcher searcher(1);
    Marks marks;
    int count = 0;
    for (std::string fen, value, sound; getline(getline(getline(file, fen, ';'), value, ';'), sound); ++count) {
        const Game game = gameOf(fen, builtInRules(variant));
        searcher.clear();
        const Report report = searcher.search(game, {.nodes = 1000}, options);
        marks.wrong += std::ranges::count(splitWords(sound), formatMove(game.board(), report.bestMove())) == 0 ? 1 : 0;
        const Chances chances = report.chances(report.lines.front());
        CHECK(chances.win + chances.draw + chances.loss == 1000);
        marks.surprise += 1000 - (trim(value) == "win" ? chances.win : chances.draw);
    }
    REQUIRE(count == 100);
    return marks;
}

} // namespace

TEST_CASE("a short search with the built-in networks seldom errs, and knows the value") {
    for (const char* variant : {"baghchal", "aaduhuli", "aadupuli"}) {
        INFO(variant);
        const Marks learned = sit(variant, {});
        const Marks handMade = sit(variant, {.networks = nullptr});
        CHECK(learned.wrong <= 3);
        CHECK(handMade.wrong > learned.wrong);
        CHECK(handMade.wrong <= 25);
        CHECK(learned.surprise < 100 * 120);
    }
}

} // namespace bagh::test
