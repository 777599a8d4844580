#pragma once

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/layered/row_workers.hpp"
#include "engine/tables/solver/layered/sheet.hpp"

/// A layer's *landings* are what a jump into it is worth to the tigers: the score with the goats to move, a ply
/// further off, or that of jumping on where chains allow it and it is better. So even a chain reads only the next
/// layer.
namespace bagh::layered {

/// Only the tiger that has jumped may jump on, so with chains each has a copy of the landings, by its point's order.
[[nodiscard]] inline std::size_t landingCopies(const Rules& rules) {
    return rules.hasChains() ? static_cast<std::size_t>(rules.tigers()) : 1;
}

/// Begins every strip of `tigers` with the score of the best capture, and of `landings` with that of jumping on.
/// `below` has a block of landings for each row of the layer with one goat fewer, and is null if that ends the game.
/// `landings` is null for the top layer.
void scoreCaptures(const Shape& shape, const TableReader* below, Sheet& tigers, Sheet* landings,
                   const RowWorkers& workers);

} // namespace bagh::layered
