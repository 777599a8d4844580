#pragma once

#include "engine/game/rules.hpp"
#include "engine/tables/solver/census.hpp"
#include "engine/tables/tables.hpp"

#include <string>
#include <vector>

namespace bagh::test {

struct ValuedPosition {
    Position position;
    Value value; ///< with its distance, in both phases
};

/// Every position with up to `mostInHand` goats in hand, and those in which a capture has just ended the game.
/// Textbook retrograde analysis on the ordinary move generator: no symmetry, and none of the solver's code.
[[nodiscard]] std::vector<ValuedPosition> solveNaively(const Rules& rules, int mostInHand = maxGoats);

/// The layers that have positions, in the order of the solver's census.
[[nodiscard]] std::vector<CensusLayer> countNaively(const Rules& rules, const std::vector<ValuedPosition>& truth);

/// All of a census but the positions of its longest wins, of which there may be many.
[[nodiscard]] std::string censusText(const std::vector<CensusLayer>& layers, int mostInHand = maxGoats);

/// Describes the first of those positions that is not in its layer, or lacks its value; empty if there is none.
[[nodiscard]] std::string wrongLongestWin(const Tables& tables, const std::vector<CensusLayer>& layers);

/// Describes the first position whose probe is not the `truth`; empty if there is none.
/// Only while a piece is in hand may a probe leave out the distance.
[[nodiscard]] std::string firstDisagreement(const Tables& tables, const std::vector<ValuedPosition>& truth);

} // namespace bagh::test
