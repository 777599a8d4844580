#include "engine/search/path.hpp"

#include <limits>

namespace bagh {
namespace {

std::span<const Position> sinceProgress(const Game& game) {
    return game.positions().last(static_cast<std::size_t>(game.quietPlies()) + 1);
}

} // namespace

Path::Path(const Game& game)
    : game_(game), forbids_(game.rules().repetition() == Repetition::forbid),
      quietLimit_(game.rules().quietLimit() > 0 ? game.rules().quietLimit() : std::numeric_limits<int>::max()),
      matters_(forbids_ || game.rules().quietLimit() > 0) {
    steps_[0] = {game.position().arrangement(), game.quietPlies(), Move{}};
    const std::vector<Position> twice = positionsSeenTwice(game);
    matters_ = matters_ || !twice.empty();
    for (const Position position : forbids_ ? sinceProgress(game) : std::span(twice))
        remembered_.set(filterSlot(position));
}

std::vector<Position> positionsSeenTwice(const Game& game) {
    std::vector<Position> twice;
    if (game.rules().repetition() != Repetition::draw) return twice;
    for (const Position position : sinceProgress(game))
        if (game.occurrences(position) >= 2) twice.push_back(position);
    return twice;
}

} // namespace bagh
