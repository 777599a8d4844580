#pragma once

#include "engine/game/game.hpp"
#include "engine/game/notation.hpp"

#include <string>
#include <vector>

namespace bagh {

/// The position drawn in ASCII with the board's lines, and beside it the same board with the points' names.
[[nodiscard]] std::vector<std::string> drawBoard(const Board& board, Position position);

/// The drawing, the state of play in words, and the `Fen:`, `Moves:` and `Result:` lines.
[[nodiscard]] std::vector<std::string> describeGame(const Game& game, MoveStyle style);

} // namespace bagh
