#pragma once

#include "engine/game/landings.hpp"
#include "engine/game/point_map.hpp"
#include "engine/game/point_set.hpp"

#include <array>
#include <span>
#include <type_traits>
#include <vector>

namespace bagh {

/// A run of points. Two in a row are neighbours, and three in a row make a jump.
using BoardLine = std::vector<Point>;

/// Runs of three points that have one shape, so that a whole set can be tested against all of them at once.
template <typename Set>
struct JumpGroup {
    Set middles;
    int fromFirst = 0; ///< `set.shifted(fromFirst)` carries the runs' first points onto their middles
    int fromLast = 0;
};

/// A board's slides and jumps, as the look-up tables that make any board as fast as a hard-coded one.
template <typename Set>
class BoardGraph {
public:
    /// No two of the `lines` may share an edge.
    BoardGraph(unsigned size, std::span<const BoardLine> lines);

    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(points_.size()); }
    [[nodiscard]] Set points() const { return points_; }
    [[nodiscard]] Set neighbours(Point point) const { return neighbours_[point]; }

    /// Every point next to one of the `set`.
    [[nodiscard]] Set neighbours(Set set) const { return neighbourMap_(set); }

    /// The points straight beyond those of the `goats` that stand next to `from`, empty or not.
    [[nodiscard]] Set landings(Point from, Set goats) const { return landings_(from, goats); }

    /// The point that a jump passes over; `from` itself where no jump joins the two.
    [[nodiscard]] Point between(Point from, Point to) const { return between_[from][to]; }

    [[nodiscard]] std::span<const JumpGroup<Set>> jumpGroups() const { return jumpGroups_; }

protected:
    std::conditional_t<isNarrow<Set>, LandingTable, LandingList> landings_;

private:
    void addJump(Point first, Point middle, Point last);

    Set points_;
    std::array<Set, Set::capacity> neighbours_{};
    std::array<std::array<std::uint8_t, Set::capacity>, Set::capacity> between_{};
    std::vector<JumpGroup<Set>> jumpGroups_;
    PointMap<Set> neighbourMap_;
};

} // namespace bagh
