#include "engine/tables/solver/layered/lanes.hpp"

#include "engine/game/layouts.hpp"

namespace bagh::layered {

Lanes::Lanes(const Split& split, int lowGoats) : low_(split.low()), goats_(subsetsOf(low_, lowGoats)) {
    for (std::size_t each = 0; each < split.symmetries().size(); ++each) {
        const auto symmetry = static_cast<std::uint8_t>(each);
        changes_.push_back(makeMap(split, {.symmetry = symmetry}));
        for (const Point point : low_)
            for (const auto kind : {LowChange::Kind::arrival, LowChange::Kind::departure})
                changes_.push_back(makeMap(split, {kind, static_cast<std::uint8_t>(point), symmetry}));
    }
    for (std::size_t lane = 0; lane < size(); ++lane)
        addSlides(split.rules().board(), lane);
}

std::size_t Lanes::placeOf(LowChange change) const {
    const int first = change.symmetry * (1 + (2 * low_.size()));
    const int lower = (low_ & PointSet::below(change.point)).size();
    const int place = first + (2 * lower) + static_cast<int>(change.kind);
    return static_cast<std::size_t>(place);
}

LaneMap Lanes::makeMap(const Split& split, LowChange change) const {
    const PointSet point = PointSet::of(change.point);
    const PointSet comes = change.kind == LowChange::Kind::arrival ? point : PointSet();
    const PointSet goes = change.kind == LowChange::Kind::departure ? point : PointSet();
    const auto lanesAfter =
        static_cast<Lane>(binomial(low_.size(), goats_.front().size() + comes.size() - goes.size()));
    LaneMap map{std::vector(size(), lanesAfter), std::vector(lanesAfter, static_cast<Lane>(size()))};
    for (std::size_t lane = 0; lane < size(); ++lane) {
        if ((goats_[lane] & (comes | goes)) != goes) continue;
        const std::size_t reached = rankAmong(split.symmetries()[change.symmetry](goats_[lane] ^ comes ^ goes), low_);
        map.forward[lane] = static_cast<Lane>(reached);
        map.back[reached] = static_cast<Lane>(lane);
    }
    return map;
}

void Lanes::addSlides(const Board& board, std::size_t lane) {
    const PointSet goats = goats_[lane];
    std::size_t count = 0;
    for (const Point from : goats) {
        for (const Point to : (board.neighbours(from) & low_) - goats) {
            if (count == slides_.size()) {
                const std::vector spare(size(), static_cast<Lane>(size()));
                slides_.push_back({spare, spare});
            }
            LaneMap& map = slides_[count++];
            map.forward[lane] = static_cast<Lane>(rankAmong(goats ^ PointSet::of(from) ^ PointSet::of(to), low_));
            map.back[lane] = map.forward[lane];
        }
    }
}

} // namespace bagh::layered
