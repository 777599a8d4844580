#pragma once

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/layered/row_workers.hpp"
#include "engine/tables/solver/layered/sheet.hpp"

/// Between a row's strips and its block in a file. A block leaves out the lanes in which a goat has a tiger's point,
/// and has all copies of a strip side by side.
namespace bagh::layered {

/// How many rows for each thread are compressed before they are written.
inline constexpr std::size_t rowsPerBatch = 4 * RowWorkers::rowsPerTurn;

/// A last change to a strip of a layout, before it is packed.
using Finish = std::function<void(const Row& row, const TigerBits::Layout& layout, std::span<Score> scores)>;

/// Adds a section for each row.
void packSheet(const Shape& shape, const Sheet& sheet, const Finish& finish, const RowWorkers& workers,
               TableWriter& writer);

/// Spreads the scores of a block over the strips of its row. The lanes that it leaves out get `noMove`.
void unpackRow(const Geometry& geometry, const Row& row, std::size_t copies, std::span<const Score> block,
               std::span<Score> strips);

} // namespace bagh::layered
