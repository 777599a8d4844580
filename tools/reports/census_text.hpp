#pragma once

#include "engine/game/board.hpp"
#include "engine/tables/solver/census.hpp"

#include <span>

namespace bagh {

/// Two tables in the shapes that have been published: the sliding phase by captures, and the whole game by hand.
/// Then each side's longest win.
void printCensus(const Board& board, std::span<const CensusLayer> layers);

/// A line for each layer.
void printCensusJson(const Board& board, std::span<const CensusLayer> layers);

} // namespace bagh
