#include "engine/eval/hand_made.hpp"

#include "engine/eval/features.hpp"
#include "engine/eval/wide_features.hpp"

namespace bagh {
namespace {

/// By stage, then in the order of the features. `bagh train --hand-made` fits them.
constexpr std::array<Features, handMadeStages> weights{{
    {-169, 100, 104, 14, 5, 5, -45, -13, 4, 6, -208, 37, -8, 17, -9, 22, -83, 14, -13, 17, -21},
    {-133, 108, 58, 18, -3, -3, -44, -9, 9, -5, -96, 85, 2, 50, -13, 7, -69, -90, -19, 0, 6},
    {-123, 55, 86, 0, -12, 6, -94, -38, 3, 22, -31, 20, 4, 11, 7, 2, -26, 81, -11, -15, 0},
    {-130, 59, 98, 0, -16, 6, -66, -18, 7, 15, 134, 79, 1, 35, 2, -9, -21, -25, -17, -23, 0},
}};

/// No table holds stacks, so these weights are not fitted. Those in pairs are by the side to move.
constexpr int tigerInHandWeight = 30;
constexpr int buriedGoatWeight = 16;
constexpr std::array hangingStackWeight{40, 30};
constexpr std::array chainedGoatWeight{15, 45};
constexpr int mostChainedGoats = 4;
constexpr int longGameCaptureWeight = 45;
constexpr int goatStepWeight = 4;
constexpr int usualSteps = 3;
constexpr int tigerStepWeight = 12;
constexpr int huntBonus = 250; ///< or the capture that starts the hunt would look like a loss
constexpr int goatsToHuntOneTiger = 4;

/// A larger lead counts a quarter, so that the last of many captures still show below the cap on evaluations.
int flattened(int score) {
    constexpr int largestFullLead = 1500;
    return score - (3 * std::max(score - largestFullLead, 0) / 4);
}

/// Goats count for more in a long game, and the stronger side has to close in.
int longGameScore(const Rules& rules, const Position& position) {
    const int score = longGameCaptureWeight * position.captured;
    if (!position.isSliding()) return score;
    const Board& board = rules.board();
    if (position.goatsOnBoard() > goatsToHuntOneTiger * rules.tigers()) {
        const int steps = stepsBetween(board, position.tigers, position.goats) - (usualSteps * position.goats.size());
        return score + (goatStepWeight * steps);
    }
    int hunt = huntBonus;
    for (const Point tiger : position.tigers)
        hunt -= tigerStepWeight * stepsToNearest(board, tiger, position.goats);
    return score + hunt;
}

/// For what the narrow form cannot hold, and so 0 where that serves.
int wideScore(const Rules& rules, const Position& position) {
    int score = (tigerInHandWeight * position.tigersInHand) + (buriedGoatWeight * position.stacks.buried());
    if (isLongGame(rules)) score += longGameScore(rules, position);
    if (!canCapture(rules.board(), position)) return score;
    const auto side = static_cast<std::size_t>(position.side);
    // To move its top goat away does not save a stack.
    const PointSet hanging = hangingGoats(rules.board(), position);
    score += hangingStackWeight[side] * (hanging & position.stacks.points()).size();
    if (!rules.hasChains()) return score;
    const PointSet chained = goatsOnChains(rules.board(), position) - hanging;
    return score + (chainedGoatWeight[side] * std::min(chained.size(), mostChainedGoats));
}

} // namespace

bool isLongGame(const Rules& rules) {
    return rules.board().narrow() == nullptr || rules.hasChains();
}

bool isLikeFittedGames(const Rules& rules) {
    return rules.isNarrowFrom(rules.start()) && rules.variant().herd.empty();
}

template <typename Set>
int handMadeScore(const Rules& rules, const PositionOn<Set>& position) {
    const Features& own = weights[handMadeStage(position)];
    int score = 0;
    forEachFeature(rules.graph<Set>(), position, rules.captures() - position.captured,
                   [&](feature::Index index, int count) { score += own[index] * count; });
    if constexpr (!isNarrow<Set>) {
        score += wideScore(rules, position);
        if (isLongGame(rules)) score = flattened(score);
    }
    return score;
}

template int handMadeScore(const Rules&, const Position&);
template int handMadeScore(const Rules&, const NarrowPosition&);

} // namespace bagh
