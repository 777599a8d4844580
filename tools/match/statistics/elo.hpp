#pragma once

#include <cstdint>
#include <span>

namespace bagh {

/// How often each score came up, from the lowest to the highest in even steps: three counts for single games (losses,
/// draws, wins), five for pairs of games (0, ½, 1, 1½ and 2 points).
using ScoreCounts = std::span<const std::int64_t>;

/// The share of the points that the entry at `index` stands for.
[[nodiscard]] constexpr double scoreAt(std::size_t index, std::size_t size) {
    return static_cast<double>(index) / static_cast<double>(size - 1);
}

/// Leaves 5% in the two tails.
inline constexpr double normalQuantile = 1.959963984540054;

/// A rating difference with its 95% interval. Any of the three may be infinite.
struct EloEstimate {
    double elo = 0;
    double low = 0;
    double high = 0;
};

[[nodiscard]] double eloOfScore(double score);
[[nodiscard]] double scoreOfElo(double elo);

[[nodiscard]] EloEstimate estimateElo(ScoreCounts counts);

} // namespace bagh
