#pragma once

#include "engine/game/rules.hpp"

namespace bagh {

/// The hand-made evaluation has a set of weights for each phase and side to move.
inline constexpr std::size_t handMadeStages = 4;

template <typename Set>
[[nodiscard]] constexpr std::size_t handMadeStage(const PositionOn<Set>& position) {
    return (position.hand == 0 ? 2U : 0U) + static_cast<std::size_t>(position.side);
}

/// Whether the weights were fitted to games of this kind, so that a score of 0 is about as good as a draw.
[[nodiscard]] bool isLikeFittedGames(const Rules& rules);

/// Large boards and chains make games long and open.
[[nodiscard]] bool isLongGame(const Rules& rules);

/// In hundredths of a goat, for the tigers, on any board.
template <typename Set>
[[nodiscard]] int handMadeScore(const Rules& rules, const PositionOn<Set>& position);

} // namespace bagh
