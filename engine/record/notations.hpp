#pragma once

#include "engine/game/game.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <string_view>

namespace bagh {

/// Whose way of writing positions and moves a text follows. `automatic` goes by each one's markers, and takes plain
/// letter-and-digit moves for ours.
enum class Notation : std::uint8_t { automatic, bagh, xboard, baghchal, obx, pybaghchal, aiStrategies };

/// By the value of `Notation`.
inline constexpr std::array<std::string_view, 7> notationNames{"auto", "bagh",       "xboard",       "baghchal",
                                                               "obx",  "pybaghchal", "ai-strategies"};

/// One of `notationNames`, in any letter case. `bfen` is another name for ours.
[[nodiscard]] Result<Notation> parseNotation(std::string_view name);

/// Whether the points are a1 to e5, the only board that notations other than ours and XBoard's can describe.
[[nodiscard]] bool isFiveByFive(const Board& board);

/// Like `parseFen`, in any notation. A position's markers always tell which.
[[nodiscard]] Result<Position> readPosition(const Rules& rules, std::string_view text);

/// Like `parseMove`, in any notation.
[[nodiscard]] Result<Move> readMove(const Game& game, std::string_view text, Notation notation = Notation::automatic);

/// Like `parseGame`, in any notation: `startpos` or a position, then optionally `moves …`. The words `position` and
/// `fen` may come first. A bare list of moves is played from the start.
[[nodiscard]] Result<Game> readGame(const Rules& rules, std::string_view text, Notation notation = Notation::automatic);

} // namespace bagh
