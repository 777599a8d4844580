#include "engine/analysis/sample.hpp"
#include "engine/analysis/sample_positions.hpp"
#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace bagh {

TEST_CASE("uniform positions are equally likely, symmetric ones too") {
    // Two goats on the small triangle, none captured: 10 goat turns with none placed, then 2 * 90 and 2 * 360
    // positions, of which 4, 2 * 12 and 2 * 24 are their own mirror images.
    const Rules rules(*Catalog::builtIn().find("lenchoa"), {.goats = 2, .captures = 1});
    constexpr int families = (910 + 76) / 2;
    constexpr int expected = 60;
    const UniformPositions positions(rules);
    Random random(5);
    std::map<std::string, int> counts;
    std::set<std::string> images;
    for (int i = 0; i < families * expected; ++i) {
        const Position position = positions.draw(random);
        images.insert(formatFen(rules.board(), position));
        ++counts[formatFen(rules.board(), canonical(rules.board(), position))];
    }
    CHECK(images.size() == 910);
    CHECK(counts.size() == families);

    double chiSquared = 0;
    for (const auto& [fen, count] : counts) {
        CHECK(parseFen(rules, fen));
        chiSquared += static_cast<double>((count - expected) * (count - expected)) / expected;
    }
    CHECK(chiSquared == doctest::Approx(families).epsilon(0.2));
}

TEST_CASE("uniform positions can be narrowed, even to nothing") {
    const Rules rules(Catalog::builtIn().variants().front());
    const UniformPositions positions(rules, Side::tigers, true);
    Random random(6);
    for (int i = 0; i < 50; ++i) {
        const Position position = positions.draw(random);
        CHECK(position.side == Side::tigers);
        CHECK(position.isSliding());
    }
    CHECK(UniformPositions(Rules(rules.variant(), {.goats = 32}), {}, true).empty());
}

TEST_CASE("uniform positions have the hands that the start allows") {
    Random random(7);
    const Rules liebre(*Catalog::builtIn().find("liebre"));
    CHECK(UniformPositions(liebre, {}, false).empty());
    CHECK(!UniformPositions(liebre, Side::tigers, true).empty());

    // One goat: the tiger is in hand in 1 + 10 positions, and stands in 10 + 90 with the goats to move and 90 without.
    const Rules rules(*Catalog::builtIn().find("hatdiviyan"), {.goats = 1, .captures = 1});
    const UniformPositions positions(rules);
    std::map<std::string, std::set<std::string>> byKind;
    for (int i = 0; i < 10000; ++i) {
        const Position position = positions.draw(random);
        REQUIRE(rules.admits(position));
        byKind[fmt::format("{} {}", sideName(position.side), position.tigersInHand)].insert(
            formatFen(rules.board(), position));
    }
    CHECK(byKind["tigers 1"].size() == 11);
    CHECK(byKind["goats 0"].size() == 100);
    CHECK(byKind["tigers 0"].size() == 90);
}

TEST_CASE("a position is critical if half of its safe-looking moves lose value") {
    // On the small triangle, a goat placed in the third row hangs.
    const Game game{Rules(*Catalog::builtIn().find("lenchoa"))};
    const auto critical = [&](std::string_view losing) {
        Sample sample{game.position(), {{Verdict::draw}, {}}};
        for (const Move move : game.legalMoves()) {
            const bool loses = losing.find(formatMove(game.board(), move)) != std::string_view::npos;
            sample.valuation.moves.push_back({move, {loses ? Verdict::loss : Verdict::draw}});
        }
        return isCritical(game.board(), sample);
    };
    CHECK(!critical(""));
    CHECK(!critical("a3 b3 c3 a2 b2"));
    CHECK(critical("a2 b2 c2"));
}

} // namespace bagh
