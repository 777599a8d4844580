#pragma once

#include "protocol/settings.hpp"
#include "tools/lobby/fields.hpp"

namespace bagh {

/// The `rules` of a request. What they leave out is the variant's own.
[[nodiscard]] Rules requestedRules(const Fields& request, const Settings& settings);

/// The game that a request's `rules`, `fen` or `pieces`, and `moves` describe.
[[nodiscard]] Game requestedGame(const Fields& request, const Settings& settings);

} // namespace bagh
