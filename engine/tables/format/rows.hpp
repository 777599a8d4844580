#pragma once

#include "engine/tables/format/parts.hpp"

#include <vector>

namespace bagh {

/// The most indexes in a row: three goats in a word's six slots.
inline constexpr std::size_t maxRowLength = 20;
inline constexpr std::size_t maxRows = std::size_t{1} << (Parts::maxLowSlots - Cube::wordSlots);

/// The indexes of a part that lie in one word of a cube. Moving one goat a little seldom changes a value, so a row is
/// predicted from its kin: earlier rows that differ from it by one goat.
struct Row {
    static constexpr std::size_t kinCount = 4;

    /// The first three kin have one of the goats outside the word in a lower slot there, and the last has it inside.
    static constexpr std::size_t crossKin = 3;

    /// Stands for kin that a row lacks.
    static constexpr std::uint16_t none = maxRows;

    /// The kinds of row. Below `mixed`, a kind is the verdict of all its cells.
    static constexpr unsigned mixed = 3;
    static constexpr unsigned likeFirstKin = 4;
    static constexpr unsigned absent = 5;

    std::uint16_t word;                      ///< from the part's first, in a cube
    std::uint16_t goats;                     ///< in the word's own slots
    std::uint16_t start;                     ///< the rank of its first index
    std::array<std::uint16_t, kinCount> kin; ///< as places in the list of rows
};

/// By place in the list of rows, with `Row::absent` at `Row::none`.
using RowKinds = std::array<std::uint8_t, maxRows + 1>;

/// The context in which a row's kind is coded.
[[nodiscard]] inline unsigned rowContext(const Row& row, const RowKinds& kinds) {
    unsigned context = row.goats;
    for (const std::size_t kin : row.kin)
        context = (context * (Row::absent + 1)) + kinds[kin];
    return context;
}

/// One index of a row. Its kin are places in rows too.
struct Cell {
    std::uint8_t bit;
    std::array<std::uint8_t, 3> kin; ///< earlier cells of its row with one goat in a lower slot; for the first, itself
    std::uint8_t cross;              ///< in a row of one more goat, the cell with its highest empty slot filled
};

/// The rows of a part, in rising order.
[[nodiscard]] std::span<const Row> rowsOf(Slot lowSlots, int lowGoats);

/// The cells of the rows, by their number of goats.
[[nodiscard]] const std::array<std::vector<Cell>, Cube::wordSlots + 1>& cellsByGoats();

} // namespace bagh
