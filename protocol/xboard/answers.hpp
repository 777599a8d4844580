#pragma once

#include "engine/search/report.hpp"
#include "protocol/settings/settings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace bagh::protocol {

/// The answer to `protover`.
[[nodiscard]] std::vector<std::string> featureLines(const Settings& settings);

/// Depth, score, centiseconds, nodes and moves, for each of the report's lines.
[[nodiscard]] std::vector<std::string> thinkingLines(const Game& game, const Report& report);

/// Such as `1-0 {the tigers have no legal move}`.
[[nodiscard]] std::string resultLine(Ending ending);

/// Marks where the piece on `from`, or else a goat from the hand, may go: yellow for a point, cyan for a goat to jump.
[[nodiscard]] std::string highlightTargets(const Game& game, std::optional<Point> from);

/// Marks in red where the `jump` lands.
[[nodiscard]] std::string highlightLanding(const Board& board, Move jump);

} // namespace bagh::protocol
