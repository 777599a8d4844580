#include "engine/eval/hand_made.hpp"

#include "engine/eval/features.hpp"

#include <numeric>

namespace bagh {
namespace {

/// By stage, then in the order of the features. `bagh train --hand-made` fits them.
constexpr std::array<Features, handMadeStages> weights{{
    {-169, 100, 107, 12, 7, 3, -47, -11, 5, 3, -189, 48, -7, 25, -11, 15, -78, 8, -15, -1, -18},
    {-136, 107, 54, 13, -1, -4, -44, -5, 9, -8, -60, 85, 2, 51, -9, -4, -56, -82, -22, -13, 10},
    {-149, 49, 104, 0, -5, 5, -86, -33, 4, 20, -18, 18, 4, 13, 7, -3, -22, 90, -11, -19, 0},
    {-160, 56, 105, 0, -11, 7, -59, -14, 7, 14, 168, 91, 1, 38, 2, -13, -15, -29, -17, -30, 0},
}};

} // namespace

int handMadeScore(const Board& board, Position position, int capturesNeeded) {
    const Features counts = countFeatures(board, position, capturesNeeded);
    return std::inner_product(counts.begin(), counts.end(), weights[handMadeStage(position)].begin(), 0);
}

} // namespace bagh
