#pragma once

#include "engine/game/rules.hpp"

#include <vector>

namespace bagh::layered {

/// What one layer takes, worked out from the counts alone.
struct LayerNeeds {
    int goats = 0;
    double positions = 0; ///< with the tigers to move, as the file has them
    double rows = 0;
    double workingBytes = 0; ///< has to be in memory
    double sheetBytes = 0;   ///< may be on disk instead
};

/// From the fewest goats to the most, which is the order of solving. The program itself is not counted.
[[nodiscard]] std::vector<LayerNeeds> needsByLayer(const Rules& rules, unsigned threads);

/// What the program, its libraries and its threads take besides.
[[nodiscard]] double programBytes(unsigned threads);

} // namespace bagh::layered
