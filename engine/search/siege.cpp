#include "engine/search/siege.hpp"

#include <algorithm>

namespace bagh {

bool Siege::isOn(const Game& game) {
    constexpr int mostSlidingPlies = 8;
    const Position position = game.position();
    return position.side == Side::goats && position.tigersInHand == 0 &&
           2 * position.captured < game.rules().captures() && game.quietPlies() < mostSlidingPlies && !game.isOver();
}

std::vector<Siege::Prospect> Siege::prospects(const Game& game) const {
    const Position position = game.position();
    const int needed = game.rules().captures() - position.captured;
    std::vector<Prospect> found;
    for (const Move move : game.legalMoves())
        found.push_back({move, judge_.read(position.after(move), needed).loss});
    std::ranges::stable_sort(found, std::greater(), &Prospect::logit);
    return found;
}

} // namespace bagh
