#pragma once

#include "engine/search/searcher.hpp"
#include "tools/play/lobby/room.hpp"

namespace bagh {

/// The plies with no placement or capture after which the computer accepts a draw in a level game, and offers one.
inline constexpr int pliesToAcceptDraw = 20;
inline constexpr int pliesToOfferDraw = 40;

/// The room after the computer, which it must await, has answered an offer or made its move.
[[nodiscard]] Room afterComputer(Room room, Searcher& searcher, const Limits& limits, SearchOptions options,
                                 const std::stop_token& stop = {});

/// Why the room's `declined` offer came to nothing.
[[nodiscard]] Phrase declinePhrase(const Room& room, Offer offer);

} // namespace bagh
