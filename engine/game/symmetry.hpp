#pragma once

#include "engine/game/board.hpp"
#include "engine/game/position.hpp"

#include <vector>

namespace bagh {

/// Those flips and turns of a board's rows that keep its slides and jumps, the identity first: at most 8.
[[nodiscard]] std::vector<Permutation> findSymmetries(const BoardGraph<PointSet>& board,
                                                      const std::vector<unsigned>& rowLengths);

[[nodiscard]] Position transformed(const Position& position, const Permutation& symmetry);

[[nodiscard]] inline NarrowPosition transformed(NarrowPosition position, const NarrowMap& symmetry) {
    position.tigers = symmetry(position.tigers);
    position.goats = symmetry(position.goats);
    return position;
}

/// The one position that stands for all of this one's mirror images.
[[nodiscard]] Position canonical(const Board& board, const Position& position);

} // namespace bagh
