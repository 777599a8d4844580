#pragma once

#include "engine/tables/tables.hpp"
#include "tools/embed/python/native/actions.hpp"
#include "tools/embed/python/native/observation.hpp"

namespace bagh::python {

/// A label is -1 for a loss, 0 for a draw and 1 for a win. This one is below them all.
inline constexpr std::int8_t illegalLabel = -2;

/// The exact value for the side to move.
[[nodiscard]] Result<std::int8_t> labelOf(const Tables& tables, const Sight& sight);

/// The same, and in `labels` that of each action. A jump is worth the best of the chains that go on from it.
[[nodiscard]] Result<std::int8_t> labelActions(const Tables& tables, const Actions& actions, const Sight& sight,
                                               std::span<std::int8_t> labels);

} // namespace bagh::python
