#pragma once

#include "engine/game/position.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace bagh {

class LayoutWorkers;
class SlidingPhase;
class Space;

/// A position with no piece in hand and the tigers to move, and the plies to the end of its game.
struct LongestWin {
    Position position;
    int plies = 0;
};

/// The positions with every tiger placed, one side to move, one hand and one number of captures, by their `Verdict` for
/// that side.
struct CensusLayer {
    int hand = 0;
    int captured = 0;
    Side toMove = Side::goats;
    std::array<std::uint64_t, 3> all{};
    std::array<std::uint64_t, 3> distinct{}; ///< mirror images counted once

    /// By the winner, where it has a win. Only a layer with the tigers to move and no goat in hand has them.
    std::array<std::optional<LongestWin>, 2> longestWins{};
};

/// Counts the cubes of one side, which must hold this `hand`. Games that captures have ended are left out.
[[nodiscard]] std::vector<CensusLayer> takeCensus(const Space& space, const LayoutWorkers& workers, int hand,
                                                  Side toMove);

/// Gives the `layers` of the finished sliding `phase` their longest wins.
void addLongestWins(const Space& space, const SlidingPhase& phase, std::vector<CensusLayer>& layers);

} // namespace bagh
