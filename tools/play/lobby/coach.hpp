#pragma once

#include "engine/analysis/advice.hpp"
#include "engine/analysis/review.hpp"
#include "tools/play/lobby/state.hpp"

#include <span>

namespace bagh {

/// An opinion of every move. The first is the hint: of the best moves, one that leaves no goat to be taken if any does.
[[nodiscard]] std::vector<Opinion> coachOpinions(const Game& game, Searcher& searcher, const SearchOptions& aids,
                                                 const std::stop_token& stop = {});

/// Whether a move keeps the verdict of the `best`, and by any estimate loses less than half a goat.
[[nodiscard]] bool isSound(const Opinion& opinion, const Opinion& best);

/// Sentences on the first of the `opinions`, which must not be empty: what it does, and what it is worth.
[[nodiscard]] std::vector<Phrase> hintPhrases(const Game& game, std::span<const Opinion> opinions);

/// The goats that a move leaves to be taken. None for a move of the tigers, or where every move leaves some.
[[nodiscard]] PointSet exposedBy(const Game& game, Move move);

/// What decided a game whose result the last position does not bear out, such as a resignation in a won game.
[[nodiscard]] std::optional<Phrase> unearnedResult(const Room& room, const Review& review);

/// The move that lost the game, or else the last one that let a win slip. It is never the winner's.
[[nodiscard]] std::optional<std::size_t> decisiveMove(const Game& game, const Review& review);

// A client's questions. Each gives null, since its answer comes later.
Json askAdvice(LobbyState& state, Client& client, const Game& game);
Json askExplorer(LobbyState& state, Client& client, const Game& game);
Json askReview(LobbyState& state, Client& client, const Room& room);

} // namespace bagh
