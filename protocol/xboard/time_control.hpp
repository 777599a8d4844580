#pragma once

#include "engine/search/limits.hpp"
#include "engine/support/result.hpp"

#include <optional>
#include <string_view>

namespace bagh::protocol {

/// What XBoard's `level`, `st`, `sd` and `time` have said. Until they do: 40 moves in 5 minutes, as in XBoard.
class TimeControl {
public:
    /// Takes one of those four commands. Changes nothing if it fails.
    Status set(std::string_view name, std::string_view arguments);

    /// Winds the clock, and lifts the limit on depth.
    void newGame();

    /// For the move after `pliesPlayed`.
    [[nodiscard]] Limits limits(std::size_t pliesPlayed, Milliseconds overhead) const;

private:
    Status setLevel(std::string_view arguments);

    std::size_t movesPerPeriod_ = 40; ///< 0 for the whole game
    Milliseconds period_ = std::chrono::minutes(5);
    Milliseconds increment_{0};
    Milliseconds remaining_ = period_;
    std::optional<Milliseconds> eachMove_;
    std::optional<int> depth_;
};

} // namespace bagh::protocol
