#pragma once

#include "engine/game/catalog.hpp"
#include "engine/game/game.hpp"
#include "engine/support/random.hpp"

#include <string_view>
#include <vector>

namespace bagh {

[[nodiscard]] Rules builtInRules(std::string_view variant = "baghchal", HouseRules house = {});

/// The game that `parseGame` reads, which must be a valid one.
[[nodiscard]] Game gameOf(std::string_view text, const Rules& rules = builtInRules());

/// The names of the points, in FEN order and with a space between them.
[[nodiscard]] std::string namesOf(const Board& board, PointSet points);

/// A variants file's section for a board with one point in the middle of 15 rays, the most that 32 points allow.
[[nodiscard]] std::string hubSection(std::string_view name);

/// The built-in variants, the hub, seeded random boards of 2 to 32 points, and more of up to 64 with random mixes of
/// stacks, chains and placed tigers.
[[nodiscard]] const std::vector<Rules>& assortedRules();

/// Any position that `parseFen` accepts.
[[nodiscard]] Position randomPosition(const Rules& rules, Random& random);

} // namespace bagh
