#pragma once

#include "engine/analysis/advice.hpp"
#include "engine/analysis/explorer.hpp"
#include "engine/analysis/review.hpp"
#include "protocol/views/json.hpp"
#include "tools/play/lobby/room.hpp"

/// What the page is told. docs/messages.md describes each shape.
namespace bagh::views {

[[nodiscard]] Json phrase(const Phrase& phrase);
[[nodiscard]] Json move(const Board& board, Move move);

/// The rules, and where to draw the board's points.
[[nodiscard]] Json rules(const Rules& rules);

/// The `rules`, and a `warning` if they make no game.
[[nodiscard]] Json checkedRules(const Rules& rules);

/// The position with its legal moves. Only with the coach does it tell which goats are in danger.
[[nodiscard]] Json state(const Game& game, bool coached);

/// A room as the player of one side sees it.
[[nodiscard]] Json room(const Room& room, Side side, bool opponentIsHere, Milliseconds now);

/// What a spectator may know: no code that gives a seat, and nothing of the coach's.
[[nodiscard]] Json watched(const Room& room, Milliseconds now);

/// A room for one who may take the seat of this side.
[[nodiscard]] Json preview(const Room& room, Side side);

/// A room in the list of games of this side's player.
[[nodiscard]] Json listed(const Room& room, Side side);

[[nodiscard]] Json advice(const Game& game, std::span<const Opinion> opinions);

/// The explorer's table: by the tables, with each move's replies; or by a search, with each move's line.
[[nodiscard]] Json exploration(const Game& game, std::span<const Branch> branches);
[[nodiscard]] Json exploration(const Game& game, std::span<const Opinion> opinions);

[[nodiscard]] Json review(const Room& room, const Review& review);

} // namespace bagh::views
