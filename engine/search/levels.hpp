#pragma once

#include "engine/search/searcher.hpp"

#include <optional>

namespace bagh {

/// How a level below full strength is held back. It looks at every move for a few plies, so a win that it has once
/// seen stays in sight, and it misjudges the positions at the end of them.
struct Handicap {
    int depth;        ///< in plies
    int haze;         ///< the worst misjudgement, in hundredths of a goat
    int meekness = 0; ///< how much the tigers like each move fewer, in the same unit
};

/// Nothing at full strength.
[[nodiscard]] std::optional<Handicap> handicapAt(int level, Side side);

} // namespace bagh
