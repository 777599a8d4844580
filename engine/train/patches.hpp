#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/game/rules.hpp"

namespace bagh::train {

/// What a network for these games should look at: every line, and except under the ban the neighbourhoods that add the
/// most to the lines. Fails unless the games share a board and a `Pack`, have no stacks, and are small enough.
[[nodiscard]] Result<network::InputPlan> planInputs(std::span<const Rules> games,
                                                    network::Purpose purpose = network::Purpose::usual);

} // namespace bagh::train
