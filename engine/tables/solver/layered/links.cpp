#include "engine/tables/solver/layered/links.hpp"

#include <tuple>

namespace bagh::layered {

std::size_t mostLinks(const Board& board, PointSet low) {
    int links = 0;
    for (const Point point : board.points() - low)
        links += (board.neighbours(point) & (low | PointSet::below(point))).size();
    return static_cast<std::size_t>(links);
}

Links::Links(const Shape& shape, const RowWorkers& workers)
    : most_(mostLinks(shape.geometry().rules().board(), shape.geometry().split.low())),
      links_(shape.end().number * most_ * sizeof(Link)), counts_(shape.end().number) {
    workers.forEachRow(0, counts_.size(), {}, [&](std::size_t row, unsigned) { add(shape, shape.row(row)); });
}

void Links::add(const Shape& shape, const Row& row) {
    using enum LowChange::Kind;
    const Split& split = shape.geometry().split;
    const Board& board = split.rules().board();
    const std::span links = links_.as<Link>().subspan(row.number * most_, most_);
    std::uint16_t& count = counts_[row.number];
    const auto link = [&](PointSet flipped, LowChange::Kind kind, Point lowPoint) {
        const Split::Fold fold = split.fold(row.highGoats ^ flipped);
        links[count++] = {static_cast<std::uint32_t>(shape.row(fold).number),
                          {kind, static_cast<std::uint8_t>(lowPoint), static_cast<std::uint8_t>(fold.symmetry)}};
    };
    const PointSet anyLane = row.lanes->goats(0);
    for (const Point point : split.high()) {
        const bool hasGoat = row.highGoats.contains(point);
        for (const Point to : hasGoat ? (board.neighbours(point) & split.high()) - row.highGoats : PointSet())
            link(PointSet::of(point) | PointSet::of(to), none, 0);
        if (hasGoat ? anyLane == split.low() : anyLane.empty()) continue;
        for (const Point lowPoint : (board.neighbours(point) & split.low()))
            link(PointSet::of(point), hasGoat ? arrival : departure, lowPoint);
    }
    std::ranges::sort(links.first(count), {}, [](const Link& each) {
        return std::tuple(each.change.symmetry, each.change.kind != none, each.row);
    });
}

} // namespace bagh::layered
