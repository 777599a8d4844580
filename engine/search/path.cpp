#include "engine/search/path.hpp"

#include <limits>

namespace bagh {
namespace {

/// So many would fill the filter, and to enter them for each search would make a long game's cost quadratic.
constexpr std::size_t mostFilteredPositions = 512;

std::span<const Position> sinceProgress(const Game& game) {
    return game.positions().last(static_cast<std::size_t>(game.quietPlies()) + 1);
}

} // namespace

Path::Path(const Game& game)
    : game_(game),
      quietLimit_(game.rules().quietLimit() > 0 ? game.rules().quietLimit() : std::numeric_limits<int>::max()) {
    steps_[0] = {game.position().arrangement(), game.quietPlies()};
    if (game.rules().repetition() == Repetition::forbid) {
        trail_.emplace(sinceProgress(game).size() + maxPly);
        for (const Position& position : sinceProgress(game))
            trail_->push(position);
        return;
    }
    const std::span<const Position> earlier = positionsSeenTwice(game);
    matters_ = game.rules().quietLimit() > 0 || !earlier.empty();
    if (earlier.size() > mostFilteredPositions) {
        remembered_.set();
        return;
    }
    for (const Position position : earlier)
        remembered_.set(filterSlot(position.arrangement()));
}

std::span<const Position> positionsSeenTwice(const Game& game) {
    return game.rules().repetition() == Repetition::draw ? game.repeatedPositions() : std::span<const Position>();
}

} // namespace bagh
