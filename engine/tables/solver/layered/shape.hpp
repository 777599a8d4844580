#pragma once

#include "engine/tables/solver/layered/lanes.hpp"
#include "engine/tables/solver/layered/tiger_bits.hpp"

namespace bagh::layered {

/// What all layers of a game share.
struct Geometry {
    explicit Geometry(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return split.rules(); }

    Split split;
    TigerBits bits;
    std::vector<Lanes> lanes; ///< by the number of low goats
};

/// A row of a layer. It has a *strip* of scores, one for each lane, for each layout that its high goats leave room for.
struct Row {
    std::size_t number = 0;
    PointSet highGoats;
    const Lanes* lanes = nullptr;
    std::size_t strips = 0;

    /// The sums over the rows before it, padding included.
    std::size_t lanesBefore = 0;
    std::size_t stripsBefore = 0;
    std::size_t scoresBefore = 0;

    [[nodiscard]] std::size_t stride() const { return lanes->stride(); }
};

/// Where the rows of one layer lie.
class Shape {
public:
    Shape(const Geometry& geometry, int goats);

    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] int goats() const { return goats_; }

    [[nodiscard]] Row row(std::size_t number) const;
    [[nodiscard]] Row row(const Split::Fold& fold) const;

    /// The first with so many high goats. One more than the layer's most gives its `end`.
    [[nodiscard]] const Row& first(int highGoats) const {
        return firsts_[static_cast<std::size_t>(highGoats - geometry_.split.fewestHigh(goats_))];
    }

    /// No row, but the sums over them all.
    [[nodiscard]] const Row& end() const { return firsts_.back(); }

private:
    const Geometry& geometry_;
    int goats_;
    std::vector<Row> firsts_;
};

} // namespace bagh::layered
