#pragma once

#include "engine/tables/format/split.hpp"

#include <cstdint>
#include <vector>

namespace bagh::layered {

/// A row has a lane for each set of its low goats, in rising order.
using Lane = std::uint16_t;

/// Rows are padded to a multiple of this many lanes, with at least one to spare, so that vectors need no tails.
inline constexpr std::size_t lanesPerRun = 16;

[[nodiscard]] constexpr std::size_t strideFor(std::size_t lanes) {
    return ((lanes / lanesPerRun) + 1) * lanesPerRun;
}

inline constexpr std::size_t maxStride = strideFor(924);
static_assert(Split::maxLowPoints == 12, "a row has up to C(12, 6) lanes");

/// Where one move takes each lane of a row, in the row that it leads to. A lane that has no such move, or that none
/// leads to, is sent to the other row's first spare lane.
struct LaneMap {
    std::vector<Lane> forward;
    std::vector<Lane> back;
};

/// What a move does to the low goats, if it is not a slide among them.
struct LowChange {
    enum class Kind : std::uint8_t { none, arrival, departure };

    Kind kind = Kind::none;
    std::uint8_t point = 0;
    std::uint8_t symmetry = 0; ///< is applied afterwards

    [[nodiscard]] bool keepsLanes() const { return kind == Kind::none && symmetry == 0; }
};

/// The lanes of all rows with one number of low goats.
class Lanes {
public:
    Lanes(const Split& split, int lowGoats);

    [[nodiscard]] std::size_t size() const { return goats_.size(); }
    [[nodiscard]] std::size_t stride() const { return strideFor(size()); }
    [[nodiscard]] PointSet goats(std::size_t lane) const { return goats_[lane]; }

    [[nodiscard]] const LaneMap& after(LowChange change) const { return changes_[placeOf(change)]; }

    /// Map n has each lane's nth slide among the low points. A slide is its own way back, so together they have those
    /// too.
    [[nodiscard]] std::span<const LaneMap> slides() const { return slides_; }

private:
    [[nodiscard]] std::size_t placeOf(LowChange change) const;
    [[nodiscard]] LaneMap makeMap(const Split& split, LowChange change) const;
    void addSlides(const Board& board, std::size_t lane);

    PointSet low_;
    std::vector<PointSet> goats_;
    std::vector<LaneMap> changes_;
    std::vector<LaneMap> slides_;
};

} // namespace bagh::layered
