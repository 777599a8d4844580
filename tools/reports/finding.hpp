#pragma once

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"

#include <optional>
#include <string>

namespace bagh {

/// What was found out about one line of input.
struct Finding {
    std::size_t line = 0;
    Game game;
    Report report;
    std::optional<std::string> comment;

    /// Known from the tables, or because the game is over.
    [[nodiscard]] std::optional<Value> value() const;
};

/// One line for people, and with `listMoves` one more for each move that was searched.
[[nodiscard]] std::string findingText(const Finding& finding, bool listMoves);

/// One line of JSON, which with `listMoves` has `moves`.
[[nodiscard]] std::string findingJson(const Finding& finding, bool listMoves);

} // namespace bagh
