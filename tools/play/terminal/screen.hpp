#pragma once

#include "tools/play/lobby/room.hpp"

namespace bagh {

/// Whether standard output is a terminal on which neither `NO_COLOR` nor `TERM` rules colour out.
[[nodiscard]] bool wantsColour();

/// The board with its lines, the counts, and whose turn it is or how the game ended.
[[nodiscard]] std::string drawRoom(const Room& room, bool inColour);

/// The rules of this very game, in numbered paragraphs.
[[nodiscard]] std::string describeRules(const Rules& rules);

/// A game's title, origin, other names and reading of the rules, in paragraphs. Empty for a user's own.
[[nodiscard]] std::string describeOrigin(const Variant& variant);

} // namespace bagh
