#pragma once

#include "engine/analysis/sample.hpp"

#include <span>
#include <string_view>

namespace bagh {

/// How a rule of thumb fares, over the positions in which there is something to lose and it picks some moves from
/// among others.
struct HabitScore {
    int positions = 0;
    int following = 0; ///< the percentage of moves that give the result away, of those that follow it
    int ignoring = 0;  ///< and of those that do not

    bool operator==(const HabitScore&) const = default;
};

/// The positions of a fixed set of games, on which habits are scored. Fails on damaged tables.
[[nodiscard]] Result<std::vector<Sample>> habitSamples(const Tables& tables);

/// Fails if there is no habit of this name.
[[nodiscard]] Result<HabitScore> scoreHabit(std::string_view name, const Rules& rules, std::span<const Sample> samples);

} // namespace bagh
