#pragma once

#include "engine/analysis/review.hpp"
#include "engine/record/record.hpp"

#include <string>

namespace bagh {

/// A heading, a line for each move, and the move that lost the game. `number` is the game's place in its file.
[[nodiscard]] std::string reviewText(std::size_t number, const Record& record, const Review& review);

/// The same as one line of JSON.
[[nodiscard]] std::string reviewJson(std::size_t number, const Record& record, const Review& review);

} // namespace bagh
