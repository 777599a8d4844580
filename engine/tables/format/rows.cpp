#include "engine/tables/format/rows.hpp"

namespace bagh {
namespace {

/// The first three ways to move one bit down to a free place: the shortest steps first, then the lowest bits.
/// Where there are fewer, the last stands for the rest; where there is none, `bits` does.
std::array<unsigned, 3> lowered(unsigned bits) {
    std::array<unsigned, 3> ways{bits, bits, bits};
    // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some libraries
    auto next = ways.begin();
    for (unsigned step = 1; bits >> step != 0; ++step) {
        for (const unsigned to : NarrowSet(bits >> step & ~bits)) {
            std::fill(next, ways.end(), bits ^ (1U << to) ^ (1U << (to + step)));
            if (++next == ways.end()) return ways;
        }
    }
    return ways;
}

std::vector<Row> makeRows(Slot lowSlots, int lowGoats) {
    std::vector<Row> rows;
    std::vector<std::uint16_t> placeOf(std::size_t{1} << (lowSlots - Cube::wordSlots), Row::none);
    std::size_t start = 0;
    for (unsigned outer = 0; outer < placeOf.size(); ++outer) {
        const int goats = lowGoats - std::popcount(outer);
        const std::size_t length = binomial(Cube::wordSlots, goats);
        if (length == 0) continue;
        const auto [first, second, third] = lowered(outer);
        rows.push_back({static_cast<std::uint16_t>(Cube::wordOf(outer << Cube::wordSlots)),
                        static_cast<std::uint16_t>(goats),
                        static_cast<std::uint16_t>(start),
                        {placeOf[first], placeOf[second], placeOf[third], placeOf[outer & (outer - 1)]}});
        placeOf[outer] = static_cast<std::uint16_t>(rows.size() - 1);
        start += length;
    }
    return rows;
}

} // namespace

std::span<const Row> rowsOf(Slot lowSlots, int lowGoats) {
    static const auto table = [] {
        std::array<std::array<std::vector<Row>, Parts::maxLowSlots + 1>, Parts::maxLowSlots + 1> made;
        for (Slot slots = Cube::wordSlots; slots <= Parts::maxLowSlots; ++slots)
            for (Slot goats = 0; goats <= slots; ++goats)
                made[slots][goats] = makeRows(slots, static_cast<int>(goats));
        return made;
    }();
    return table[lowSlots][static_cast<std::size_t>(lowGoats)];
}

const std::array<std::vector<Cell>, Cube::wordSlots + 1>& cellsByGoats() {
    static const auto table = [] {
        const auto placeOf = [](unsigned bit) {
            const std::uint64_t row = Cube::countMask(std::popcount(bit), std::popcount(bit));
            return static_cast<std::uint8_t>(std::popcount(row & ((std::uint64_t{1} << bit) - 1)));
        };
        std::array<std::vector<Cell>, Cube::wordSlots + 1> made;
        for (unsigned bit = 0; bit < 64; ++bit) {
            const auto [first, second, third] = lowered(bit);
            made[static_cast<std::size_t>(std::popcount(bit))].push_back(
                {static_cast<std::uint8_t>(bit),
                 {placeOf(first), placeOf(second), placeOf(third)},
                 placeOf(bit | std::bit_floor(63 - bit))});
        }
        return made;
    }();
    return table;
}

} // namespace bagh
