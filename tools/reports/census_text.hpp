#pragma once

#include "engine/tables/solver/census.hpp"

#include <span>

namespace bagh {

/// Two tables in the shapes that have been published: the sliding phase by captures, and the whole game by hand.
void printCensus(std::span<const CensusLayer> layers);

/// A line for each layer.
void printCensusJson(std::span<const CensusLayer> layers);

} // namespace bagh
