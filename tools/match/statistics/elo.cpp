#include "tools/match/statistics/elo.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace bagh {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double risk = 0.05;

using Counts = std::vector<std::int64_t>;

double trialsIn(ScoreCounts counts) {
    return static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::int64_t{0}));
}

template <typename Measure>
double average(ScoreCounts counts, Measure measure) {
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i)
        sum += static_cast<double>(counts[i]) * measure(scoreAt(i, counts.size()));
    return sum / trialsIn(counts);
}

double meanOf(ScoreCounts counts) {
    return average(counts, [](double score) { return score; });
}

double approximateLowScore(ScoreCounts counts) {
    const double mean = meanOf(counts);
    const double variance = average(counts, [&](double score) { return (score - mean) * (score - mean); });
    // Few or equal results understate the variance: this share of all results may be losses that have not come up.
    const double unseen = 1 - std::pow(risk, 1 / trialsIn(counts));
    return std::max(mean - std::max(normalQuantile * std::sqrt(variance / trialsIn(counts)), mean * unseen), 0.0);
}

/// A rare good result can add more to the approximation's margin than to its mean. So the bound is no higher than that
/// of the same results with one of them made better.
double lowScore(Counts counts) {
    double low = approximateLowScore(counts);
    for (bool lowered = true; std::exchange(lowered, false);) {
        for (std::size_t i = 0; i + 1 < counts.size(); ++i) {
            if (counts[i] == 0) continue;
            Counts better = counts;
            --better[i];
            ++better[i + 1];
            if (approximateLowScore(better) >= low) continue;
            counts = better;
            low = approximateLowScore(counts);
            lowered = true;
        }
    }
    return low;
}

} // namespace

double eloOfScore(double score) {
    if (score <= 0) return -infinity;
    return score >= 1 ? infinity : 400 * std::log10(score / (1 - score));
}

double scoreOfElo(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

EloEstimate estimateElo(ScoreCounts counts) {
    if (std::ranges::max(counts) == 0) return {0, -infinity, infinity};
    return {eloOfScore(meanOf(counts)), eloOfScore(lowScore(Counts(counts.begin(), counts.end()))),
            -eloOfScore(lowScore(Counts(counts.rbegin(), counts.rend())))};
}

} // namespace bagh
