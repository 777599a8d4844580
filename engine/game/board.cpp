#include "engine/game/board.hpp"

#include "engine/game/symmetry.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace bagh {
namespace {

Status checkLines(const BoardPlan& plan) {
    const std::span name = plan.names;
    std::set<std::pair<Point, Point>> edges;
    for (const BoardLine& line : plan.lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            const Point a = line[i];
            const Point b = line[i + 1];
            if (a == b) return error("a line names {} twice in a row", name[a]);
            if (!edges.insert(std::minmax(a, b)).second)
                return error("the edge {}-{} is drawn twice", name[a], name[b]);
        }
    }
    std::map<std::pair<Point, Point>, Point> middles;
    for (const BoardLine& line : plan.lines) {
        for (std::size_t i = 0; i + 2 < line.size(); ++i) {
            const Point first = line[i];
            const Point last = line[i + 2];
            if (edges.contains(std::minmax(first, last)))
                return error("the move {}{} would be both a slide and a jump", name[first], name[last]);
            if (const auto [earlier, fresh] = middles.emplace(std::minmax(first, last), line[i + 1]); !fresh)
                return error("the move {}{} would jump both {} and {}", name[first], name[last], name[earlier->second],
                             name[line[i + 1]]);
        }
    }
    return {};
}

} // namespace

std::optional<Point> BoardPlan::find(std::string_view name) const {
    for (Point point = 0; point < names.size(); ++point)
        if (equalsIgnoreCase(names[point], name)) return point;
    return std::nullopt;
}

NarrowBoard::NarrowBoard(const BoardPlan& plan, std::span<const Permutation> symmetries)
    : BoardGraph(static_cast<unsigned>(plan.names.size()), plan.lines) {
    for (const Permutation& symmetry : symmetries) {
        std::vector<NarrowSet> images(symmetry.size());
        std::ranges::transform(symmetry, images.begin(), NarrowSet::of);
        symmetries_.emplace_back(images);
    }
}

Board::Board(BoardPlan plan)
    : BoardGraph(static_cast<unsigned>(plan.names.size()), plan.lines), plan_(std::move(plan)),
      symmetries_(findSymmetries(*this, plan_.rowLengths)),
      narrow_(size() <= NarrowSet::capacity ? std::make_unique<const NarrowBoard>(plan_, symmetries_) : nullptr) {}

Result<Board> Board::make(BoardPlan plan) {
    if (auto checked = checkLines(plan); !checked) return checked.error();
    return Board(std::move(plan));
}

} // namespace bagh
