#include "engine/tables/solver/estimate.hpp"

#include "engine/support/text.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/parts.hpp"

#include <cmath>

namespace bagh {
namespace {

// Measured on Bagh Chal, Aadu Huli and boards of 20 points, and rounded up.
constexpr double bytesPerVerdict = 0.022;
constexpr double leastBytesPerDistance = 0.1;
constexpr double mostBytesPerDistance = 0.3;
constexpr double bytesPerBlock = 64;
constexpr double leastBytesPerModel = 2e3;
constexpr double mostBytesPerModel = 200e3;
constexpr double bookkeepingPerLayout = 10e3;
constexpr double memoryPerThread = 8e6;
constexpr double timePerVerdict = 2.5;
constexpr double timePerDistance = 25;
constexpr double timePerPlacementWord = 4;
constexpr double timePerSlidingWord = 50;

/// Layouts that are their own mirror images make the true number a little larger than the quotient.
double countLayouts(const Rules& rules) {
    constexpr std::uint64_t quickToList = 1 << 20;
    const std::uint64_t all = binomial(static_cast<int>(rules.narrowBoard().size()), rules.tigers());
    if (all <= quickToList) return static_cast<double>(Layouts(rules.narrowBoard(), rules.tigers()).size());
    return static_cast<double>(all) / static_cast<double>(rules.narrowBoard().symmetries().size());
}

double indexesPerLayout(const Rules& rules, int hand) {
    const GoatCounts counts = liveCounts(rules, hand);
    std::uint64_t indexes = 0;
    for (int goats = counts.least; goats <= counts.most; ++goats)
        indexes += binomial(static_cast<int>(slotCount(rules)), goats);
    return static_cast<double>(indexes);
}

/// Distances pack worst on a crowded board, where few of a cube's indexes are live.
double bytesPerDistance(const Rules& rules) {
    const double liveShare = indexesPerLayout(rules, 0) / std::exp2(slotCount(rules));
    return std::lerp(leastBytesPerDistance, mostBytesPerDistance, std::pow(1 - liveShare, 3));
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
        const double bytesPerIndex = hand == 0 ? bytesPerDistance(rules) : bytesPerVerdict;
        const double bytes = layouts * (bytesPerBlock + (indexes * bytesPerIndex));
        estimate.positions += 2 * layouts * indexes;
        estimate.diskBytes += bytes + std::min(leastBytesPerModel + (layouts * indexes), mostBytesPerModel);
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

std::string formatNeeds(const Estimate& estimate) {
    return fmt::format("about {} of memory and up to about {} of disk", formatBytes(estimate.memoryBytes),
                       formatBytes(estimate.diskBytes));
}

} // namespace bagh
