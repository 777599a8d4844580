#pragma once

#include "engine/game/rules.hpp"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace bagh {

inline constexpr int maxPerftDepth = 64;

/// The number of ways to play `depth` plies, draw and repetition rules aside; nothing if it was stopped.
[[nodiscard]] std::optional<std::uint64_t> perft(const Rules& rules, Position position, int depth,
                                                 const std::stop_token& stop = {});

} // namespace bagh
