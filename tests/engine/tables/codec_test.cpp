#include "engine/support/random.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/verdict_codec.hpp"
#include "engine/tables/solver/verdict_encoder.hpp"
#include "tests/engine/tables/small_games.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace bagh::test {
namespace {

struct Symbol {
    Odds<3> odds;
    unsigned value;
};

Bytes encode(const std::vector<Symbol>& symbols) {
    std::vector<std::uint32_t> room((symbols.size() / 2) + 3);
    RangeEncoder encoder(room);
    for (const Symbol& symbol : symbols)
        encoder.put(shareOf(symbol.odds, symbol.value));
    Bytes code;
    encoder.finish(code);
    return code;
}

/// Checks that the symbols come back, from a code within two bytes of their information.
void checkRoundTrip(const std::vector<Symbol>& symbols) {
    const Bytes code = encode(symbols);
    RangeDecoder decoder(code);
    double bits = 0;
    int wrong = 0;
    for (const auto& [odds, value] : symbols) {
        wrong += static_cast<int>(decoder.take(odds) != value);
        bits += oddsBits - std::log2(odds[value + 1] - odds[value]);
    }
    CHECK(wrong == 0);
    CHECK(static_cast<double>(code.size()) <= (bits / 8) + 2);
}

/// Often as lopsided as odds can be.
Odds<3> randomOdds(Random& random) {
    const auto width = [&] { return static_cast<std::uint16_t>(1 + random.below(1U << random.below(15))); };
    const std::uint16_t first = width();
    const std::uint16_t second = width();
    const std::array<Odds<3>, 3> shapes{{
        {0, first, static_cast<std::uint16_t>(first + second), oddsTotal},
        {0, first, static_cast<std::uint16_t>(oddsTotal - second), oddsTotal},
        {0, static_cast<std::uint16_t>(oddsTotal - first - second), static_cast<std::uint16_t>(oddsTotal - second),
         oddsTotal},
    }};
    return random.pick(shapes);
}

} // namespace

TEST_CASE("the range coder gives back any symbols, under any odds") {
    Random random(1);
    for (std::size_t length = 0; length < 400; ++length) {
        std::vector<Symbol> symbols(length);
        for (Symbol& symbol : symbols)
            symbol = {randomOdds(random), static_cast<unsigned>(random.below(3))};
        checkRoundTrip(symbols);
    }
}

TEST_CASE("the range coder gives back long runs of the least and the most likely symbols") {
    for (const Odds<3> odds : {Odds<3>{0, 1, 2, oddsTotal}, Odds<3>{0, oddsTotal - 2, oddsTotal - 1, oddsTotal}})
        for (unsigned value = 0; value < 3; ++value)
            checkRoundTrip(std::vector(3000, Symbol{odds, value}));
}

TEST_CASE("the range coder carries through many words") {
    // These symbols close in on one half from both sides, so the encoder writes 7f ff ff ... until the very end.
    const Bytes half{0x80};
    Random random(2);
    for (int i = 0; i < 20; ++i) {
        RangeDecoder decoder(half);
        std::vector<Symbol> symbols(2000);
        for (Symbol& symbol : symbols) {
            symbol.odds = randomOdds(random);
            symbol.value = decoder.take(symbol.odds);
        }
        CHECK(encode(symbols) == half);
    }
}

TEST_CASE("random verdicts come back from every part, even under a model that has seen none") {
    const Rules rules = rulesOf("wide", {.goats = 18, .captures = 18});
    const Parts parts(rules, 1);
    const CubeArray cubes(1, slotCount(rules));
    const Cube cube = cubes[0];
    Random random(3);
    bool patchy = false;
    SUBCASE("pure noise") {}
    SUBCASE("rows of every kind") {
        patchy = true;
    }
    // Words that repeat make rows like their kin.
    const std::uint64_t all = ~std::uint64_t{0};
    const std::vector<std::pair<std::uint64_t, std::uint64_t>> patches{
        {0, 0}, {0, all}, {all, all}, {random.next(), random.next()}, {random.next(), random.next()}};
    for (std::uint32_t index = 0; index >> cube.slots() == 0; index += 64) {
        const auto [wins, holds] = patchy ? random.pick(patches) : std::pair(random.next(), random.next());
        cube.words()[Cube::wordOf(index)] = wins;
        cube.words()[Cube::wordOf(index) + Cube::planeStride] = wins | holds;
    }
    const Model model = *decodeModel(encodeModel(fitModel({})));
    const VerdictEncoder encoder(model);

    std::vector<Bytes> decoded(parts.count());
    for (std::size_t part = 0; part < parts.count(); ++part) {
        if (parts.size(part) == 0) continue;
        Bytes code;
        encoder.encode({cube, parts, part}, code);
        decoded[part] = decodeVerdicts(code, parts, part, model);
    }
    int wrong = 0;
    for (std::uint32_t index = 0; index >> slotCount(rules) == 0; ++index)
        wrong +=
            static_cast<int>(Verdict{decoded[parts.partOf(index)].at(parts.rankOf(index))} != cube.forTigers(index));
    CHECK(wrong == 0);
}

TEST_CASE("distances come back, also those beyond one byte") {
    for (const std::vector<Distance>& distances : {std::vector<Distance>{0, 1, 255}, {7, 256, 0, 65535}}) {
        const Bytes code = encodeDistances(distances);
        const auto bytes = decodeDistances(code, distances.size());
        REQUIRE(bytes);
        for (std::size_t rank = 0; rank < distances.size(); ++rank)
            CHECK(distanceAt(*bytes, distances.size(), rank) == distances[rank]);
        CHECK(!decodeDistances(code, distances.size() + 1));
        CHECK(!decodeDistances(ByteView(code).first(code.size() - 1), distances.size()));
    }
}

} // namespace bagh::test
