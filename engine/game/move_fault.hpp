#pragma once

#include "engine/game/game.hpp"

#include <string_view>

namespace bagh {

/// Why a move is not legal.
enum class MoveFault : std::uint8_t {
    none,
    gameOver,
    pickTiger,
    pickGoat,
    mustPlace,
    noGoatThere,
    noTigerThere,
    noLine,
    goatsCannotJump,
    noPrey,
    occupied,
    repetition,
    mustPlaceTiger
};

/// Of a placement, a slide or a single jump.
[[nodiscard]] MoveFault moveFault(const Game& game, Move move);

/// A stable code that a front end can put into any language. Empty for `none`.
[[nodiscard]] std::string_view faultCode(MoveFault fault);

} // namespace bagh
