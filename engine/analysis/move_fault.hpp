#pragma once

#include "engine/game/game.hpp"

#include <string_view>

namespace bagh {

/// Why a move is not legal, as a stable code that a front end can put into any language. Empty for a legal move.
[[nodiscard]] std::string_view moveFault(const Game& game, Move move);

} // namespace bagh
