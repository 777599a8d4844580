#pragma once

#include "engine/analysis/review.hpp"
#include "engine/record/record.hpp"

#include <functional>
#include <string>

namespace bagh {

/// A heading, a line for each move, and the move that lost the game. `number` is the game's place in its file.
[[nodiscard]] std::string reviewText(std::size_t number, const Record& record, const Review& review);

/// The same as one line of JSON.
[[nodiscard]] std::string reviewJson(std::size_t number, const Record& record, const Review& review);

/// Gives the line that should have been played from a position.
using LineFinder = std::function<std::vector<Move>(const Game&, const GradedMove&)>;

/// The record with a mark, a comment and the better line at each faulty move that has none of ours yet. Moves that an
/// earlier pass has seen get no estimate, so that no second pass adds one.
[[nodiscard]] Record annotated(Record record, const Review& review, const LineFinder& findLine);

} // namespace bagh
