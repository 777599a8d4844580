#pragma once

#include "engine/tables/cube.hpp"
#include "engine/tables/solver/shuffle_plan.hpp"

#include <span>
#include <string_view>
#include <utility>

/// The solver's inner loops over whole cubes, in the widest vector instructions that the machine has.
namespace bagh::kernels {

/// Two slots whose points are neighbours, the lower first.
using Edge = std::pair<Slot, Slot>;

/// The name of the instructions in use, such as "AVX2".
[[nodiscard]] std::string_view instructionSet();

/// ORs `source` into `target` through `transfer`, at least for the target's `counts`: one tiger move.
/// The source may lack the target's last slot, which the transfer must then keep vacant.
void addTransferred(Cube source, Cube target, const Transfer& transfer, GoatCounts counts);

/// Sets `goats`, for `counts`, to the AND of `tigers` over every placement in the first `slots` slots.
/// At the least of the counts, the tigers have won if `leastIsLost`.
void placeGoats(Cube tigers, Cube goats, Slot slots, GoatCounts counts, bool leastIsLost);

/// The same over every slide along the `edges`.
void slideGoats(Cube tigers, Cube goats, std::span<const Edge> edges, GoatCounts counts, bool leastIsLost);

} // namespace bagh::kernels
