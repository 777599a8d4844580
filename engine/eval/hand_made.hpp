#pragma once

#include "engine/game/rules.hpp"

namespace bagh {

/// The hand-made evaluation has a set of weights for each phase and side to move.
inline constexpr std::size_t handMadeStages = 4;

[[nodiscard]] constexpr std::size_t handMadeStage(Position position) {
    return (position.isSliding() ? 2U : 0U) + static_cast<std::size_t>(position.side);
}

/// In hundredths of a goat, for the tigers, on any board.
[[nodiscard]] int handMadeScore(const Board& board, const Position& position, int capturesNeeded);

} // namespace bagh
