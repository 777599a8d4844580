#pragma once

#include "engine/game/position.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace bagh {

class LayoutWorkers;
class Space;

/// The positions with every tiger placed, one side to move, one hand and one number of captures, by their `Verdict` for
/// that side.
struct CensusLayer {
    int hand = 0;
    int captured = 0;
    Side toMove = Side::goats;
    std::array<std::uint64_t, 3> all{};
    std::array<std::uint64_t, 3> distinct{}; ///< mirror images counted once
};

/// Counts the cubes of one side, which must hold this `hand`. Games that captures have ended are left out.
[[nodiscard]] std::vector<CensusLayer> takeCensus(const Space& space, const LayoutWorkers& workers, int hand,
                                                  Side toMove);

} // namespace bagh
