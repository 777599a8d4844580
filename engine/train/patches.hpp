#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/game/rules.hpp"

namespace bagh::train {

/// What a network for these games should look at: every line, and the neighbourhoods that add the most to the lines.
/// Fails unless the games share a board and a `Pack`, can be solved, and are small enough.
[[nodiscard]] Result<network::InputPlan> planInputs(std::span<const Rules> games);

} // namespace bagh::train
