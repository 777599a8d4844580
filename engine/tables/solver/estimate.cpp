#include "engine/tables/solver/estimate.hpp"

#include "engine/support/text.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/parts.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/layered/needs.hpp"
#include "engine/tables/stages.hpp"

#include <cmath>
#include <numeric>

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

// Measured on Liebre, Adugo and Fox and Geese, and rounded up.
constexpr double bytesPerLayeredDistance = 0.7;
constexpr double bytesPerLayerFile = 1e3;

/// Layouts that are their own mirror images make the true number a little larger than the quotient.
double countLayouts(const Rules& rules) {
    constexpr std::uint64_t quickToList = 1 << 20;
    const std::uint64_t all = binomial(static_cast<int>(rules.board().size()), rules.tigers());
    if (all <= quickToList && rules.board().narrow() != nullptr)
        return static_cast<double>(Layouts(rules.narrowBoard(), rules.tigers()).size());
    return static_cast<double>(all) / static_cast<double>(rules.board().symmetries().size());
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

Estimate estimateCubes(const Rules& rules, unsigned threads) {
    Estimate estimate{.shareOfTime = std::vector<double>(static_cast<std::size_t>(rules.goats()) + 1)};
    double largestHand = 0;
    for (int stage = 0; stage < stageCount(rules); ++stage) {
        const Rules own = stageRules(rules, stage);
        const double layouts = countLayouts(own);
        const auto cubeWords = static_cast<double>(Cube::wordCount(slotCount(own)));
        for (int hand = 0; hand <= rules.goats(); ++hand) {
            const bool slides = hand == 0 && stage == 0;
            const double indexes = indexesPerLayout(own, hand);
            const double bytes =
                layouts * (bytesPerBlock + (indexes * (slides ? bytesPerDistance(own) : bytesPerVerdict)));
            estimate.positions += 2 * layouts * indexes;
            estimate.diskBytes += bytes + std::min(leastBytesPerModel + (layouts * indexes), mostBytesPerModel);
            if (slides) estimate.memoryBytes += layouts * indexes * sizeof(Distance);
            largestHand = std::max(largestHand, bytes);
            estimate.shareOfTime[static_cast<std::size_t>(hand)] +=
                layouts * (slides ? (indexes * timePerDistance) + (cubeWords * timePerSlidingWord)
                                  : (indexes * timePerVerdict) + (cubeWords * timePerPlacementWord));
        }
        const double cubeBytes = cubeWords * sizeof(std::uint64_t);
        estimate.memoryBytes += (layouts * ((2 * cubeBytes) + bookkeepingPerLayout)) +
                                (std::min<double>(threads, layouts) * (cubeBytes + memoryPerThread));
    }
    estimate.memoryBytes += largestHand;
    estimate.leastMemoryBytes = estimate.memoryBytes;

    const double time = std::accumulate(estimate.shareOfTime.begin(), estimate.shareOfTime.end(), 0.0);
    for (double& share : estimate.shareOfTime)
        share /= time;
    return estimate;
}

/// At the end, the disk holds the layers and the tables. The landings that it holds before that are smaller.
Estimate estimateLayers(const Rules& rules, unsigned threads, double mostBytes) {
    Estimate estimate{.method = SolveMethod::layers};
    const double program = layered::programBytes(threads);
    double overflow = 0;
    for (const layered::LayerNeeds& layer : layered::needsByLayer(rules, threads)) {
        const double least = program + layer.workingBytes;
        const double taken = std::clamp(mostBytes, least, least + layer.sheetBytes);
        estimate.positions += 2 * layer.positions;
        estimate.memoryBytes = std::max(estimate.memoryBytes, taken);
        estimate.leastMemoryBytes = std::max(estimate.leastMemoryBytes, least);
        estimate.diskBytes +=
            2 * ((layer.positions * bytesPerLayeredDistance) + (layer.rows * bytesPerBlock) + bytesPerLayerFile);
        overflow = std::max(overflow, least + layer.sheetBytes - taken);
    }
    estimate.diskBytes += overflow;
    return estimate;
}

} // namespace

SolveMethod chooseMethod(const Rules& rules) {
    if (!startsFull(rules)) return SolveMethod::cubes;
    if (rules.board().narrow() == nullptr) return SolveMethod::layers;
    return estimateLayers(rules, 1, HUGE_VAL).memoryBytes < estimateCubes(rules, 1).memoryBytes ? SolveMethod::layers
                                                                                                : SolveMethod::cubes;
}

Estimate estimateSolving(const Rules& rules, unsigned threads) {
    return estimateSolving(rules, threads, chooseMethod(rules), HUGE_VAL);
}

Estimate estimateSolving(const Rules& rules, unsigned threads, SolveMethod method, double mostBytes) {
    return method == SolveMethod::cubes ? estimateCubes(rules, threads) : estimateLayers(rules, threads, mostBytes);
}

std::string formatNeeds(const Estimate& estimate) {
    return fmt::format("about {} of memory and up to about {} of disk", formatBytes(estimate.memoryBytes),
                       formatBytes(estimate.diskBytes));
}

} // namespace bagh
