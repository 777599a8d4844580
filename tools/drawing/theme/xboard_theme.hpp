#pragma once

#include "engine/game/board.hpp"

#include <string>
#include <vector>

namespace bagh {

struct ThemeFile {
    std::string name;
    std::string bytes;
};

/// The pictures of the goat and the tiger, under the names that XBoard looks for.
[[nodiscard]] std::vector<ThemeFile> themePieces();

/// A PNG of the board's lines on XBoard's squares, holdings included. XBoard reads its size in squares from its name.
[[nodiscard]] ThemeFile themeBoard(const Board& board);

} // namespace bagh
