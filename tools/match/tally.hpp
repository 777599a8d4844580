#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace bagh {

/// One player's results in some games.
struct Tally {
    std::array<std::int64_t, 3> results{}; ///< losses, draws, wins
    std::int64_t errors = 0;
    std::int64_t gradedGames = 0; ///< those whose errors were counted

    [[nodiscard]] std::int64_t games() const { return results[0] + results[1] + results[2]; }
    [[nodiscard]] double points() const { return static_cast<double>((2 * results[2]) + results[1]) / 2; }

    /// Its share of the points; one half before any game.
    [[nodiscard]] double score() const { return games() == 0 ? 0.5 : points() / static_cast<double>(games()); }

    [[nodiscard]] std::optional<double> errorsPerGame() const {
        if (gradedGames == 0) return std::nullopt;
        return static_cast<double>(errors) / static_cast<double>(gradedGames);
    }
};

} // namespace bagh
