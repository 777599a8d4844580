#pragma once

#include "engine/game/game.hpp"
#include "engine/game/notation.hpp"

#include <string>
#include <vector>

namespace bagh {

/// "7 in hand", or while a tiger is there too, "7 goats and 1 tiger in hand".
[[nodiscard]] std::string describeHands(const Position& position);

/// The position drawn in ASCII with the board's lines, and beside it the same board with the points' names. A stack
/// is drawn as its height.
[[nodiscard]] std::vector<std::string> drawBoard(const Board& board, Position position);

/// The drawing, the state of play in words, and the `Fen:`, `Moves:` and `Result:` lines.
[[nodiscard]] std::vector<std::string> describeGame(const Game& game, MoveStyle style);

} // namespace bagh
