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

/// The most goats that can be in hand when `mover` is to move, with so many tigers in hand.
int mostInHand(const Position& start, Side mover, int tigersInHand) {
    const int tigerTurns = start.tigersInHand - tigersInHand;
    const int goatTurns = tigerTurns + (start.side == Side::goats ? 1 : 0) - (mover == Side::goats ? 1 : 0);
    return std::max(start.hand - std::max(goatTurns, 0), 0);
}

} // namespace

UniformPositions::UniformPositions(const Rules& rules, std::optional<Side> side, std::optional<bool> sliding)
    : rules_(rules) {
    const Position start = rules.start();
    for (std::uint8_t tigersInHand = 0; tigersInHand <= start.tigersInHand; ++tigersInHand) {
        const auto mostCaptured = static_cast<std::uint8_t>(tigersInHand > 0 ? 0 : rules.captures() - 1);
        for (std::uint8_t hand = 0; hand <= start.hand; ++hand) {
            for (std::uint8_t captured = 0; captured <= mostCaptured; ++captured) {
                for (const Side mover : {Side::goats, Side::tigers}) {
                    const Position counts{
                        .hand = hand, .captured = captured, .side = mover, .tigersInHand = tigersInHand};
                    if (mover == side.value_or(mover) && counts.isSliding() == sliding.value_or(counts.isSliding()) &&
                        hand <= mostInHand(start, mover, tigersInHand))
                        addLayer(counts);
                }
            }
        }
    }
}

void UniformPositions::addLayer(Position counts) {
    const int points = rules_.board().points().size();
    const int tigers = rules_.tigers() - counts.tigersInHand;
    const int goats = rules_.goats() - counts.hand - counts.captured;
    // The tigers' layouts count only where they differ between layers.
    const std::uint64_t layouts =
        binomial(points - tigers, goats) * (rules_.variant().tigersInHand > 0 ? binomial(points, tigers) : 1);
    if (layouts > 0) layers_.push_back({counts, goats, layouts + (empty() ? 0 : layers_.back().layoutsSoFar)});
}

Position UniformPositions::draw(Random& random) const {
    const Board& board = rules_.board();
    for (;;) {
        const std::uint64_t index = random.below(layers_.back().layoutsSoFar);
        const Layer& layer = *std::ranges::upper_bound(layers_, index, {}, &Layer::layoutsSoFar);
        Position position = layer.counts;
        position.tigers = randomSubset(board.points(), rules_.tigers() - position.tigersInHand, random);
        position.goats = randomSubset(board.points() - position.tigers, layer.standingGoats, random);
        // Taking only one of each family's images gives a symmetric position the same chance as any other.
        if (position != canonical(board, position)) continue;
        return transformed(position, board.symmetries()[random.below(board.symmetries().size())]);
    }
}

} // namespace bagh
