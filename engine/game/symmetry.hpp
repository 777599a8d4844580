#pragma once

#include "engine/game/board.hpp"
#include "engine/game/position.hpp"

#include <vector>

namespace bagh {

/// Those flips and turns of the board's rows that keep its slides and jumps, the identity first: at most 8.
[[nodiscard]] std::vector<PointMap> findSymmetries(const Board& board);

[[nodiscard]] inline Position transformed(Position position, const PointMap& symmetry) {
    position.tigers = symmetry(position.tigers);
    position.goats = symmetry(position.goats);
    return position;
}

/// The one position that stands for all of this one's mirror images.
[[nodiscard]] Position canonical(const Board& board, Position position);

} // namespace bagh
