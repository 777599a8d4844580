#include "engine/eval/hand_made.hpp"

#include "engine/eval/features.hpp"

namespace bagh {
namespace {

/// By stage, then in the order of the features. `bagh train --hand-made` fits them.
constexpr std::array<Features, handMadeStages> weights{{
    {-169, 100, 104, 14, 5, 5, -45, -13, 4, 6, -208, 37, -8, 17, -9, 22, -83, 14, -13, 17, -21},
    {-133, 108, 58, 18, -3, -3, -44, -9, 9, -5, -96, 85, 2, 50, -13, 7, -69, -90, -19, 0, 6},
    {-123, 55, 86, 0, -12, 6, -94, -38, 3, 22, -31, 20, 4, 11, 7, 2, -26, 81, -11, -15, 0},
    {-130, 59, 98, 0, -16, 6, -66, -18, 7, 15, 134, 79, 1, 35, 2, -9, -21, -25, -17, -23, 0},
}};

} // namespace

template <typename Set>
int handMadeScore(const Rules& rules, const PositionOn<Set>& position) {
    const Features& own = weights[handMadeStage(position)];
    int score = 0;
    forEachFeature(rules.graph<Set>(), position, rules.captures() - position.captured,
                   [&](feature::Index index, int count) { score += own[index] * count; });
    return score;
}

template int handMadeScore(const Rules&, const Position&);
template int handMadeScore(const Rules&, const NarrowPosition&);

} // namespace bagh
