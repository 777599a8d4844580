#pragma once

#include "engine/game/point_map.hpp"
#include "engine/game/point_set.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// Where to draw a point: a1 is at 0 0, and y grows upwards.
struct Coordinates {
    double x = 0;
    double y = 0;

    bool operator==(const Coordinates&) const = default;
};

/// A run of points. Two in a row are neighbours, and three in a row make a jump.
using BoardLine = std::vector<Point>;

/// A board as its author describes it.
struct BoardPlan {
    std::vector<std::string> names; ///< in lower case, by point
    std::vector<Coordinates> coordinates;
    std::vector<unsigned> rowLengths; ///< top to bottom
    std::vector<BoardLine> lines;

    /// The point of this name, in any letter case.
    [[nodiscard]] std::optional<Point> find(std::string_view name) const;

    bool operator==(const BoardPlan&) const = default;
};

/// Runs of three points that have one shape, so that a whole set can be tested against all of them at once.
struct JumpGroup {
    PointSet middles;
    int fromFirst = 0; ///< `set.shifted(fromFirst)` carries the runs' first points onto their middles
    int fromLast = 0;
};

/// A board's geometry, with the look-up tables that make any board as fast as a hard-coded one.
class Board {
public:
    /// Refuses lines that share an edge, or on which one move's name would stand for two moves.
    [[nodiscard]] static Result<Board> make(BoardPlan plan);

    [[nodiscard]] const BoardPlan& plan() const { return plan_; }
    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(plan_.names.size()); }
    [[nodiscard]] const std::string& name(Point point) const { return plan_.names[point]; }
    [[nodiscard]] PointSet points() const { return points_; }

    [[nodiscard]] PointSet neighbours(Point point) const { return spokes_[point].neighbours; }

    /// Every point next to one of the `set`.
    [[nodiscard]] PointSet neighbours(PointSet set) const { return neighbourMap_(set); }

    /// The points straight beyond those of the `goats` that stand next to `from`, empty or not.
    [[nodiscard]] PointSet landings(Point from, PointSet goats) const {
        const Spokes& spokes = spokes_[from];
        return landingTable_[spokes.slot(goats)];
    }

    /// The point that a jump passes over; `from` itself where no jump joins the two.
    [[nodiscard]] Point between(Point from, Point to) const { return between_[from][to]; }

    [[nodiscard]] std::span<const JumpGroup> jumpGroups() const { return jumpGroups_; }

    /// The flips and turns that map the board onto itself, the identity first.
    [[nodiscard]] std::span<const PointMap> symmetries() const { return symmetries_; }

    /// The size of the one table that varies: it doubles with each direction in which a point can be jumped from.
    [[nodiscard]] std::size_t jumpTableBytes() const { return landingTable_.size() * sizeof(PointSet); }

private:
    /// What leads out of one point. A multiplication hashes the jumpable goats into the point's part of the table.
    struct Spokes {
        PointSet neighbours;
        PointSet jumpable;
        std::uint64_t multiplier = 0;
        std::uint32_t shift = 0;
        std::uint32_t offset = 0;

        [[nodiscard]] std::size_t slot(PointSet goats) const {
            return offset + ((goats & jumpable).bits() * multiplier >> shift);
        }
    };

    explicit Board(BoardPlan plan);

    Status addEdges();
    Status addJumps();
    void addToJumpGroup(Point first, Point middle, Point last);
    void tabulateLandings(Point from);
    bool tryLandingHash(Point from, std::span<const PointSet> landingOver);

    BoardPlan plan_;
    PointSet points_;
    std::array<Spokes, maxPoints> spokes_{};
    std::array<std::array<std::uint8_t, maxPoints>, maxPoints> between_{};
    std::vector<PointSet> landingTable_;
    std::vector<JumpGroup> jumpGroups_;
    PointMap neighbourMap_;
    std::vector<PointMap> symmetries_;
};

} // namespace bagh
