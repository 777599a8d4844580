#pragma once

#include "engine/game/board.hpp"
#include "engine/record/lexer.hpp"

#include <span>

namespace bagh {

/// Where a line stands, which decides how much of a doubt it gets the benefit of.
struct LineSetting {
    const Board* board = nullptr; ///< null if the rules are unsound
    bool amidMoves = false;       ///< moves came just before it
    bool tagged = false;          ///< its game has tags
};

/// Whether a line is a title, or a remark with no marks around it. Moves are not, even if some are mistyped.
[[nodiscard]] bool isProse(std::span<const Token> tokens, const LineSetting& setting);

/// Drops what follows a tag on its line, unless a move is among it.
void dropRemarksAfterTags(std::vector<Token>& tokens, const Board* board);

/// Drops the word from `Result: 1-0` at the end of a line. Returns whether it was there.
bool dropResultLabel(std::vector<Token>& tokens);

} // namespace bagh
