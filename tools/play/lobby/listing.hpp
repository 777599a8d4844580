#pragma once

#include "tools/play/lobby/rooms.hpp"

namespace bagh {

/// The games in which the request's `tokens` hold seats, as they stand now, the last changed first.
[[nodiscard]] Json listGames(const Rooms& rooms, const Fields& request);

} // namespace bagh
