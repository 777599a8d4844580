#pragma once

#include "engine/game/rules.hpp"

#include <string>
#include <vector>

namespace bagh {

/// What solving a game will take, worked out from its counts alone.
struct Estimate {
    double positions = 0; ///< with either side to move, and mirror images counted about once
    double memoryBytes = 0;
    double diskBytes = 0;            ///< on the high side, since only solving shows how well a game compresses
    std::vector<double> shareOfTime; ///< by hand
};

/// It means something only for a game that `checkSolvable` accepts.
[[nodiscard]] Estimate estimateSolving(const Rules& rules, unsigned threads);

/// Such as "about 1.9 GB of memory and up to about 403 MB of disk".
[[nodiscard]] std::string formatNeeds(const Estimate& estimate);

} // namespace bagh
