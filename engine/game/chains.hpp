#pragma once

#include "engine/game/board.hpp"
#include "engine/game/move_list.hpp"
#include "engine/game/position.hpp"

#include <vector>

namespace bagh {

/// Where a tiger could jump next, once it has gone as far as `soFar`, which is a capture in `position`.
[[nodiscard]] PointSet onwardLandings(const Board& board, const Position& position, Move soFar);

/// The tigers' jumps and chains. Of the routes that leave one position, it has the first by its points' numbers.
[[nodiscard]] MoveList listChains(const Board& board, const Position& position);

/// The points on which a move's piece stands, from the first to the last. A placement has one.
[[nodiscard]] std::vector<Point> routeOf(const Board& board, Move move);

/// The most independent loops in the jumps that one tiger could make. Each can double the chains of a position.
[[nodiscard]] int mostJumpLoops(const Board& board);

} // namespace bagh
