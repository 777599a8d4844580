#pragma once

#include "tools/play/lobby/state.hpp"

/// The analysis board keeps its own game, as a *study*: a record in plain lists. docs/messages.md gives its shape.
namespace bagh {

/// The study of a request's record, of its `game`, or of its position. Null if the answer comes later.
[[nodiscard]] Json openStudy(LobbyState& state, Client& client, const Fields& request);

/// The record of a study.
[[nodiscard]] Json writeStudy(LobbyState& state, const Fields& request);

/// A position as SVG, under the request's `title`.
[[nodiscard]] Json drawPicture(const Game& game, const Fields& request);

} // namespace bagh
