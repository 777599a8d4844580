#include "engine/tables/solver/estimate.hpp"

#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/parts.hpp"

namespace bagh {
namespace {

// Measured on Bagh Chal and Aadu Huli, and rounded up.
constexpr double bytesPerVerdict = 0.022;
constexpr double bytesPerDistance = 0.4;
constexpr double bytesPerBlock = 64;
constexpr double bytesPerModel = 200e3;
constexpr double bookkeepingPerLayout = 10e3;
constexpr double memoryPerThread = 8e6;
constexpr double timePerVerdict = 2.5;
constexpr double timePerDistance = 25;
constexpr double timePerPlacementWord = 4;
constexpr double timePerSlidingWord = 50;

/// Layouts that are their own mirror images make the true number a little larger than the quotient.
double countLayouts(const Rules& rules) {
    constexpr std::uint64_t quickToList = 1 << 20;
    const std::uint64_t all = binomial(static_cast<int>(rules.board().size()), rules.tigers());
    if (all <= quickToList) return static_cast<double>(Layouts(rules.board(), rules.tigers()).size());
    return static_cast<double>(all) / static_cast<double>(rules.board().symmetries().size());
}

double indexesPerLayout(const Rules& rules, int hand) {
    const GoatCounts counts = liveCounts(rules, hand);
    std::uint64_t indexes = 0;
    for (int goats = counts.least; goats <= counts.most; ++goats)
        indexes += binomial(static_cast<int>(slotCount(rules)), goats);
    return static_cast<double>(indexes);
}

} // namespace

Estimate estimateSolving(const Rules& rules, unsigned threads) {
    const double layouts = countLayouts(rules);
    const auto cubeWords = static_cast<double>(Cube::wordCount(slotCount(rules)));
    Estimate estimate;
    double largestHand = 0;
    double time = 0;
    for (int hand = 0; hand <= rules.goats(); ++hand) {
        const double indexes = indexesPerLayout(rules, hand);
        const double bytes = layouts * (bytesPerBlock + (indexes * (hand == 0 ? bytesPerDistance : bytesPerVerdict)));
        estimate.positions += 2 * layouts * indexes;
        estimate.diskBytes += bytes + bytesPerModel;
        largestHand = std::max(largestHand, bytes);
        time += estimate.shareOfTime.emplace_back(
            hand == 0 ? (indexes * timePerDistance) + (cubeWords * timePerSlidingWord)
                      : (indexes * timePerVerdict) + (cubeWords * timePerPlacementWord));
    }
    for (double& share : estimate.shareOfTime)
        share /= time;

    const double cubeBytes = cubeWords * sizeof(std::uint64_t);
    const double perLayout = (2 * cubeBytes) + (indexesPerLayout(rules, 0) * sizeof(Distance)) + bookkeepingPerLayout;
    estimate.memoryBytes =
        (layouts * perLayout) + largestHand + (std::min<double>(threads, layouts) * (cubeBytes + memoryPerThread));
    return estimate;
}

} // namespace bagh
