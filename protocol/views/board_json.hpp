#pragma once

#include "engine/game/game.hpp"
#include "engine/game/notation.hpp"

#include <string>

namespace bagh {

/// One line of JSON with all that an app needs to draw a variant's board and to state its rules.
[[nodiscard]] std::string rulesJson(const Rules& rules);

/// One line of JSON with all that an app needs to show a game as it stands, and to let a player move.
[[nodiscard]] std::string stateJson(const Game& game, MoveStyle style);

} // namespace bagh
