#include "engine/search/traps/opponent.hpp"

#include <algorithm>

namespace bagh::traps {
namespace {

/// A move that scores this much less than the best is never played. Nearer ones are likelier, by the square.
constexpr Score doubt = 40;

struct ScoredMove {
    Move move;
    Score score = 0;
};

} // namespace

std::vector<LikelyMove> Opponent::predict(const Game& game, int depth) {
    const auto tree = Tree::make({game, Width::selective, {}, table_, guide_}, history_, watch_);
    std::vector<ScoredMove> moves;
    for (const Move move : game.legalMoves())
        moves.push_back({move, 0});

    for (int pass = 2 - (depth % 2); pass <= depth; pass += 2) {
        Score floor = -infiniteScore;
        int order = 0;
        for (auto& [move, score] : moves) {
            score = tree->searchRootMove(move, order++, pass, floor, infiniteScore);
            floor = std::max(floor, score - doubt);
            if (watch_.expired()) return {};
        }
        std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
    }

    std::vector<LikelyMove> likely;
    double total = 0;
    for (const auto& [move, score] : moves) {
        const double nearness = score - (moves.front().score - doubt);
        if (nearness > 0) total += likely.emplace_back(LikelyMove{move, nearness * nearness}).chance;
    }
    for (LikelyMove& each : likely)
        each.chance /= total;
    return likely;
}

} // namespace bagh::traps
