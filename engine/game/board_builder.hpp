#pragma once

#include "engine/game/board.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace bagh {

/// The words of a list of points, with or without commas.
[[nodiscard]] std::vector<std::string_view> listedNames(std::string_view text);

/// Builds a board from a variant's `points`, `layout` and `lines`, in that order. Each is read, or else inherited.
class BoardBuilder {
protected:
    Status readPoints(std::string_view text);
    Status inheritPoints();
    Status readLayout(std::string_view text);
    Status inheritLayout();
    Status readLines(std::string_view text);
    Status inheritLines();

    [[nodiscard]] Result<Point> find(std::string_view name);

    /// The point that has the name of the base's `point`, which its `key` uses.
    [[nodiscard]] Result<Point> findInherited(Point point, std::string_view key) const;

    std::shared_ptr<const Board> baseBoard_; ///< null with no base
    std::shared_ptr<const Board> board_;     ///< once it has its lines
    std::string_view reading_;               ///< the piece of a value that an error would be about

private:
    Status addPoint(const std::string& name);
    Status makeBoard();

    BoardPlan plan_;
    bool redrawn_ = false; ///< whether the points or their layout are not the base's
};

} // namespace bagh
