#pragma once

#include "engine/analysis/advice.hpp"
#include "tools/play/lobby/state.hpp"

#include <span>

namespace bagh {

/// How long the coach thinks about one position.
[[nodiscard]] inline Limits coachLimits() {
    return {.nodes = 400'000, .moveTime = Milliseconds(2000)};
}

/// Sentences on the first of the `opinions`, which must not be empty: what it does, and what it is worth.
[[nodiscard]] std::vector<Phrase> hintPhrases(const Game& game, std::span<const Opinion> opinions);

/// The goats that a move leaves to be taken. None for a move of the tigers, or where every move leaves some.
[[nodiscard]] PointSet exposedBy(const Game& game, Move move);

// A client's questions. Each gives null, since its answer comes later.
Json askAdvice(LobbyState& state, Client& client, const Game& game);
Json askReview(LobbyState& state, Client& client);

} // namespace bagh
