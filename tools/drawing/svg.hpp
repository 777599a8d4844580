#pragma once

#include "engine/game/game.hpp"

#include <string>
#include <vector>

namespace bagh {

struct DiagramStyle {
    int width = 560; ///< in pixels; the height follows from the board
    bool labels = true;
    bool caption = true;
    std::string title; ///< any bytes; empty for none
    std::vector<Move> arrows;
};

/// A whole SVG document that shows the game as it stands, with its last move marked.
[[nodiscard]] std::string drawDiagram(const Game& game, const DiagramStyle& style);

} // namespace bagh
