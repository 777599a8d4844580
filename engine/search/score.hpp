#pragma once

#include <optional>

namespace bagh {

/// Hundredths of a goat for the side to move, or a forced result: `winScore` less the plies to the end of the game.
using Score = int;

inline constexpr Score winScore = 32000;
inline constexpr Score infiniteScore = winScore + 1;
inline constexpr Score drawScore = 0;

/// Scores beyond this carry a distance.
inline constexpr Score leastForcedScore = winScore - 10000;

/// A win that the tables prove, but at no known distance. No evaluation comes near it.
inline constexpr Score provenWinScore = 20000;

/// A win by the tables that the game's history or a house rule may yet spoil.
inline constexpr Score likelyWinScore = 10000;

[[nodiscard]] constexpr Score winIn(int plies) {
    return winScore - plies;
}

[[nodiscard]] constexpr Score lossIn(int plies) {
    return plies - winScore;
}

[[nodiscard]] constexpr bool isForced(Score score) {
    return score >= leastForcedScore || score <= -leastForcedScore;
}

/// The plies to the end of a forced game: positive for a win, negative for a loss, 0 if it is already lost.
[[nodiscard]] constexpr std::optional<int> forcedPlies(Score score) {
    if (!isForced(score)) return std::nullopt;
    return score > 0 ? winScore - score : -(winScore + score);
}

/// The same in moves of the winner, which is UCI's `mate`.
[[nodiscard]] constexpr std::optional<int> forcedMoves(Score score) {
    const auto plies = forcedPlies(score);
    if (!plies) return std::nullopt;
    return *plies > 0 ? (*plies + 1) / 2 : (*plies - 1) / 2;
}

} // namespace bagh
