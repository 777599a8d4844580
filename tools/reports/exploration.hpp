#pragma once

#include "engine/analysis/explorer.hpp"
#include "tools/cli/position_input.hpp"

#include <span>

namespace bagh {

/// The position with its value, and a row for each move and its mirror images, with any replies indented below it.
[[nodiscard]] std::string explorationText(const PositionLine& line, std::span<const Branch> branches);

/// The same as one line of JSON.
[[nodiscard]] std::string explorationJson(const PositionLine& line, std::span<const Branch> branches);

} // namespace bagh
