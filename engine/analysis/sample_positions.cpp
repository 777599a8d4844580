#include "engine/analysis/sample_positions.hpp"

#include "engine/game/layouts.hpp"
#include "engine/game/symmetry.hpp"

#include <algorithm>

namespace bagh {
namespace {

PointSet randomSubset(PointSet from, int size, Random& random) {
    PointSet chosen;
    auto unseen = static_cast<std::uint64_t>(from.size());
    for (const Point point : from)
        if (static_cast<int>(random.below(unseen--)) < size - chosen.size()) chosen |= PointSet::of(point);
    return chosen;
}

} // namespace

UniformPositions::UniformPositions(const Rules& rules, std::optional<Side> side, std::optional<bool> sliding)
    : rules_(rules) {
    const int freePoints = rules.board().points().size() - rules.tigers();
    std::uint64_t total = 0;
    for (int hand = 0; hand <= rules.goats(); ++hand) {
        if (sliding && *sliding != (hand == 0)) continue;
        for (int captured = 0; captured < rules.captures() && hand + captured <= rules.goats(); ++captured) {
            const int standing = rules.goats() - hand - captured;
            const std::uint64_t layouts = binomial(freePoints, standing);
            for (const Side mover : {Side::goats, Side::tigers}) {
                if (layouts == 0 || mover != side.value_or(mover)) continue;
                if (mover == Side::tigers && hand == rules.goats()) continue;
                total += layouts;
                const Position counts{.hand = static_cast<std::uint8_t>(hand),
                                      .captured = static_cast<std::uint8_t>(captured),
                                      .side = mover};
                layers_.push_back({counts, standing, total});
            }
        }
    }
}

Position UniformPositions::draw(Random& random) const {
    const Board& board = rules_.board();
    for (;;) {
        const std::uint64_t index = random.below(layers_.back().layoutsSoFar);
        const Layer& layer = *std::ranges::upper_bound(layers_, index, {}, &Layer::layoutsSoFar);
        Position position = layer.counts;
        position.tigers = randomSubset(board.points(), rules_.tigers(), random);
        position.goats = randomSubset(board.points() - position.tigers, layer.standingGoats, random);
        // Taking only one of each family's images gives a symmetric position the same chance as any other.
        if (position != canonical(board, position)) continue;
        return transformed(position, board.symmetries()[random.below(board.symmetries().size())]);
    }
}

} // namespace bagh
