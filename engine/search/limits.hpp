#pragma once

#include "engine/game/move.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace bagh {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int maxDepth = 120;

/// The clock of the side to move.
struct Clock {
    Milliseconds remaining{0};
    Milliseconds increment{0};
    int movesToGo = 0; ///< 0 for sudden death
};

/// A search ends at the first limit that it meets. With none, it runs until it is stopped or can go no deeper.
struct Limits {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<Milliseconds> moveTime;
    std::optional<Clock> clock;
    std::optional<int> mate;       ///< look for a win in this many moves
    std::vector<Move> searchMoves; ///< legal moves to choose among; empty for all

    [[nodiscard]] bool any() const { return depth || nodes || moveTime || clock || mate; }
};

} // namespace bagh
