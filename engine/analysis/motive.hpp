#pragma once

#include "engine/game/rules.hpp"

#include <array>
#include <string_view>

namespace bagh {

/// What a move does that a player can see on the board.
enum class Aim : std::uint8_t {
    lastCapture, ///< reaches the capture target
    lastTrap,    ///< leaves the tigers no move
    blockade,    ///< leaves the goats no move
    capture,
    refusal,   ///< passes up a capture
    fork,      ///< attacks two goats or more, and no answer saves them all
    hunt,      ///< attacks one goat that no answer saves
    threat,    ///< attacks a goat
    room,      ///< gives the tigers more moves
    wait,      ///< any other move of a tiger
    sacrifice, ///< leaves a goat hanging, though another move would not
    concede,   ///< leaves a goat hanging, as every move does
    trap,      ///< takes a tiger's last move away
    rescue,    ///< saves a hanging goat
    squeeze,   ///< leaves the tigers fewer moves
    safe,      ///< any other move of a goat
};

/// By the value of `Aim`.
inline constexpr std::array<std::string_view, 16> aimNames{
    "last_capture", "last_trap", "blockade",  "capture", "refusal", "fork",   "hunt",    "threat",
    "room",         "wait",      "sacrifice", "concede", "trap",    "rescue", "squeeze", "safe"};

struct Motive {
    Aim aim = Aim::wait;
    PointSet points; ///< the pieces that it concerns, if any
};

/// The first of the aims that fits a move of the side to move.
[[nodiscard]] Motive motiveOf(const Rules& rules, Position position, Move move);

/// Whether the goats, who are to move, have a move that leaves none of them hanging.
[[nodiscard]] bool hasSafeMove(const Rules& rules, Position position);

} // namespace bagh
