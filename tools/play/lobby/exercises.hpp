#pragma once

#include "protocol/views/json.hpp"
#include "tools/play/lobby/fields.hpp"

namespace bagh {

/// The built-in puzzles and tips, without their answers.
[[nodiscard]] Json listExercises();

/// How a `puzzle` or `tip` stands after `step` right moves, and what comes of trying a `move` there.
[[nodiscard]] Json tryExercise(const Fields& request);

} // namespace bagh
