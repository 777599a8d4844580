#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace bagh::python {

/// An observation has a row for each plane, and a column for each point. From `side` on, a row is one number all along.
enum class Plane : std::uint8_t { tigers, goats, jumper, jumped, side, hand, tigersInHand, captured };

/// By the value of `Plane`.
inline constexpr std::array<std::string_view, 8> planeNames{"tigers", "goats", "jumper",         "jumped",
                                                            "side",   "hand",  "tigers_in_hand", "captured"};

[[nodiscard]] inline std::size_t observationSize(const Board& board) {
    return planeNames.size() * board.size();
}

/// `soFar` is a chain that is under way in `position`, or no move.
void observe(const Position& position, Move soFar, std::span<std::int8_t> observation);

/// What an agent sees. In a chain the jumps so far have been made, and the tigers are still to move.
struct Sight {
    Position position;
    std::optional<Point> jumper;
};

/// For rules with no stacks. Refuses what they cannot hold.
[[nodiscard]] Result<Sight> readObservation(const Rules& rules, std::span<const std::int8_t> observation);

} // namespace bagh::python
