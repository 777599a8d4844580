#pragma once

#include "engine/game/rules.hpp"

#include <map>
#include <string>
#include <vector>

namespace bagh::test {

/// Every route that the side to move has, with the FEN that it leaves. It walks the lines both ways over a list of
/// heights, and uses none of the board's tables.
[[nodiscard]] std::map<std::vector<Point>, std::string> plainRoutes(const Rules& rules, const Position& position);

} // namespace bagh::test
