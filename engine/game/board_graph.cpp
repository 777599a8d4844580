#include "engine/game/board_graph.hpp"

#include <algorithm>

namespace bagh {
namespace {

LandingList listLandings(std::span<const BoardLine> lines) {
    LandingList list;
    for (const BoardLine& line : lines) {
        for (std::size_t i = 0; i + 2 < line.size(); ++i) {
            list.add(line[i], line[i + 1], line[i + 2]);
            list.add(line[i + 2], line[i + 1], line[i]);
        }
    }
    return list;
}

} // namespace

template <typename Set>
BoardGraph<Set>::BoardGraph(unsigned size, std::span<const BoardLine> lines)
    : landings_(listLandings(lines)), points_(Set::below(size)) {
    for (const Point from : points_)
        between_[from].fill(static_cast<std::uint8_t>(from));
    for (const BoardLine& line : lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            neighbours_[line[i]] |= Set::of(line[i + 1]);
            neighbours_[line[i + 1]] |= Set::of(line[i]);
            if (i + 2 < line.size())
                addJump(std::min(line[i], line[i + 2]), line[i + 1], std::max(line[i], line[i + 2]));
        }
    }
    neighbourMap_ = PointMap<Set>(neighbours_);
}

template <typename Set>
void BoardGraph<Set>::addJump(Point first, Point middle, Point last) {
    between_[first][last] = between_[last][first] = static_cast<std::uint8_t>(middle);
    const int fromFirst = static_cast<int>((middle - first) % Set::capacity);
    const int fromLast = static_cast<int>((middle - last) % Set::capacity);
    for (JumpGroup<Set>& group : jumpGroups_) {
        if (group.fromFirst == fromFirst && group.fromLast == fromLast) {
            group.middles |= Set::of(middle);
            return;
        }
    }
    jumpGroups_.push_back({Set::of(middle), fromFirst, fromLast});
}

template class BoardGraph<PointSet>;
template class BoardGraph<NarrowSet>;

} // namespace bagh
