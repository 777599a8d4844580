#pragma once

#include "engine/game/game.hpp"
#include "engine/support/result.hpp"

#include <span>
#include <string>
#include <string_view>

namespace bagh {

/// `plain` writes a placement as `c3`, and `drop` as `P@c3`.
enum class MoveStyle : std::uint8_t { plain, drop };

[[nodiscard]] std::string formatFen(const Board& board, Position position);

/// Reads `BOARD SIDE HAND [CAPTURED]`, and refuses a position that these rules cannot hold.
[[nodiscard]] Result<Position> parseFen(const Rules& rules, std::string_view fen);

/// A chain is written as every point that it stands on.
[[nodiscard]] std::string formatMove(const Board& board, Move move, MoveStyle style = MoveStyle::plain);

/// The moves, with a space between them.
[[nodiscard]] std::string formatMoves(const Board& board, std::span<const Move> moves,
                                      MoveStyle style = MoveStyle::plain);

/// The legal move whose piece stands on these points, one or more. Any of a chain's routes gives the same move. The
/// error says why it cannot be played.
[[nodiscard]] Result<Move> moveAlong(const Game& game, std::span<const Point> route);

/// The legal move that `text` names, in any letter case and spelling: `c3`, `G@c3`, `T@c3`, `P@c3`, `a1a2`, `a1-a2`,
/// `a1xa3`, `a1a3c3`. The error quotes the text and says why it cannot be played.
[[nodiscard]] Result<Move> parseMove(const Game& game, std::string_view text);

/// Reads `startpos`, `fen FEN`, `fen startpos` or a bare FEN, then optionally `moves …`.
[[nodiscard]] Result<Game> parseGame(const Rules& rules, std::string_view text);

} // namespace bagh
