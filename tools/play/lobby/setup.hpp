#pragma once

#include "protocol/settings/settings.hpp"
#include "tools/play/lobby/fields.hpp"
#include "tools/play/lobby/rooms.hpp"

namespace bagh {

/// The `rules` of a request: a variant and what differs from its own, or else those of one of the `rooms`.
[[nodiscard]] Rules requestedRules(const Fields& request, const Settings& settings, Rooms& rooms);

/// The game that a request's `rules`, `fen` or `pieces`, and `moves` describe.
[[nodiscard]] Game requestedGame(const Fields& request, const Settings& settings, Rooms& rooms);

} // namespace bagh
