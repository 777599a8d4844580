#include "tools/match/statistics/elo.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace bagh {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double risk = 0.05;
constexpr double normalQuantile = 1.959963984540054; ///< leaves `risk` in the two tails

} // namespace

double eloOfScore(double score) {
    if (score <= 0) return -infinity;
    return score >= 1 ? infinity : 400 * std::log10(score / (1 - score));
}

double scoreOfElo(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

EloEstimate estimateElo(ScoreCounts counts) {
    const std::int64_t total = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    if (total == 0) return {0, -infinity, infinity};
    const auto trials = static_cast<double>(total);
    const auto average = [&](auto measure) {
        double sum = 0;
        for (std::size_t i = 0; i < counts.size(); ++i)
            sum += static_cast<double>(counts[i]) * measure(scoreAt(i, counts.size()));
        return sum / trials;
    };
    const double mean = average([](double score) { return score; });

    if (std::ranges::max(counts) == total) {
        // Equal results show no variance, but only rule out that others are common: at most this share may differ.
        const double unseen = 1 - std::pow(risk, 1 / trials);
        return {eloOfScore(mean), eloOfScore(mean * (1 - unseen)), eloOfScore(mean + ((1 - mean) * unseen))};
    }
    const double variance = average([&](double score) { return (score - mean) * (score - mean); });
    const double margin = normalQuantile * std::sqrt(variance / trials);
    return {eloOfScore(mean), eloOfScore(mean - margin), eloOfScore(mean + margin)};
}

} // namespace bagh
