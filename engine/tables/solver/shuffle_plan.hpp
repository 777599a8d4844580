#pragma once

#include "engine/tables/cube.hpp"

#include <vector>

namespace bagh {

/// How the indexes of a source cube turn into those of a target: what a tiger's move, and the symmetry after it, do.
struct Transfer {
    std::array<Slot, NarrowSet::capacity> targetSlot{}; ///< by source slot
    NarrowSet vacant;                                   ///< target slots that must be empty, there and in the source
    NarrowSet prey; ///< target slots that must hold a goat there, and be empty in the source
};

/// A `Transfer` broken into steps for vectors that span the lowest `vectorSlots` slots.
///
/// Moving a slot that lies outside the vector costs nothing: it only changes addresses. A slot inside is moved by an
/// exchange, in which two vectors that differ in one outer slot trade halves. Exchanges with the same outer slot form
/// a chain that stays in registers, and the vectors that the chains span form a tile, which stays in the cache.
class ShufflePlan {
public:
    /// A word offset in the source and the matching one in the target.
    struct Offsets {
        std::size_t source = 0;
        std::size_t target = 0;

        Offsets operator+(Offsets other) const { return {source + other.source, target + other.target}; }
    };

    /// A vector's place in the tile, and its word offset from the tile's corner.
    struct Access {
        std::size_t place;
        std::size_t offset;
    };

    /// The inner slots to exchange, in order. Chain c pairs the places that differ in bit c.
    std::vector<std::vector<Slot>> chains;
    std::vector<Access> loads;
    std::vector<Access> stores;

    /// The corners of the tiles that hold a count that matters, in the source's order.
    std::span<const Offsets> corners;

    NarrowSet innerVacant; ///< target slots inside the vector
    NarrowSet innerPrey;

    /// Reuses the plan's memory.
    void build(const Transfer& transfer, Slot slots, Slot vectorSlots, GoatCounts targetCounts);

private:
    void listCorners(GoatCounts counts, int free);

    std::vector<Offsets> near_; ///< every filling of the lowest slots outside the tile
    std::vector<Offsets> far_;  ///< and of the rest
    std::vector<std::vector<Offsets>> nearByFarGoats_;
    std::vector<Offsets> cornerRoom_;
};

} // namespace bagh
