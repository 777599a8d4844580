#pragma once

#include "engine/game/rules.hpp"

#include <vector>

namespace bagh {

/// What solving a game will take, worked out from its counts alone.
struct Estimate {
    double positions = 0; ///< with either side to move, and mirror images counted about once
    double memoryBytes = 0;
    double diskBytes = 0;
    std::vector<double> shareOfTime; ///< by hand
};

[[nodiscard]] Estimate estimateSolving(const Rules& rules, unsigned threads);

} // namespace bagh
