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

/// One for a game that is small enough to solve at once, and large enough to go wrong in.
inline constexpr std::string_view smallSquareSection = R"([square]
points = a4 b4 c4 d4 / a3 b3 c3 d3 / a2 b2 c2 d2 / a1 b1 c1 d1
lines = a4 b4 c4 d4, a3 b3 c3 d3, a2 b2 c2 d2, a1 b1 c1 d1, a1 a2 a3 a4, b1 b2 b3 b4, c1 c2 c3 c4, d1 d2 d3 d4
tigers = a1 d4
goats = 10
captures = 3
)";

/// The built-in variants, the hub, seeded random boards of 2 to 32 points, and more of up to 64 with random mixes of
/// stacks, chains and placed tigers.
[[nodiscard]] const std::vector<Rules>& assortedRules();

/// Any position that `parseFen` accepts.
[[nodiscard]] Position randomPosition(const Rules& rules, Random& random);

} // namespace bagh
