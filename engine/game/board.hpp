#pragma once

#include "engine/game/board_graph.hpp"
#include "engine/support/result.hpp"

#include <memory>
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

/// Where a flip or a turn sends each point.
using Permutation = std::vector<Point>;

/// The quicker form of a board of up to 32 points.
class NarrowBoard : public BoardGraph<NarrowSet> {
public:
    NarrowBoard(const BoardPlan& plan, std::span<const Permutation> symmetries);

    /// In the order of `Board::symmetries`.
    [[nodiscard]] std::span<const NarrowMap> symmetries() const { return symmetries_; }

    [[nodiscard]] std::size_t jumpTableBytes() const { return landings_.bytes(); }

private:
    std::vector<NarrowMap> symmetries_;
};

class Board : public BoardGraph<PointSet> {
public:
    /// Refuses lines that share an edge, or on which one move's name would stand for two moves.
    [[nodiscard]] static Result<Board> make(BoardPlan plan);

    [[nodiscard]] const BoardPlan& plan() const { return plan_; }
    [[nodiscard]] const std::string& name(Point point) const { return plan_.names[point]; }

    /// The flips and turns that map the board onto itself, the identity first.
    [[nodiscard]] std::span<const Permutation> symmetries() const { return symmetries_; }

    /// Null if it has more than 32 points.
    [[nodiscard]] const NarrowBoard* narrow() const { return narrow_.get(); }

    /// The size of the one table that varies.
    [[nodiscard]] std::size_t jumpTableBytes() const { return narrow_ ? narrow_->jumpTableBytes() : 0; }

private:
    explicit Board(BoardPlan plan);

    BoardPlan plan_;
    std::vector<Permutation> symmetries_;
    std::unique_ptr<const NarrowBoard> narrow_;
};

} // namespace bagh
