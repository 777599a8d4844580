#pragma once

#include "engine/search/searcher.hpp"
#include "tests/harness/boards.hpp"

#include <vector>

namespace bagh::test {

/// Each repetition rule, and a short quiet limit with and without the ban.
[[nodiscard]] const std::vector<HouseRules>& drawRuleMixes();

/// An unfinished game from a random position. Its few moves often go back and forth, so that history matters.
[[nodiscard]] Game randomGame(const Rules& rules, Random& random);

/// A search that remembers no other.
[[nodiscard]] Report searchAfresh(const Game& game, const Limits& limits, const SearchOptions& options = {});

/// The score with best play if the referee ends the game within `plies`, and else 0.
[[nodiscard]] Score forcedScore(Game& game, int plies);

/// Whether every line starts with a move of its own, and is legal to its end.
[[nodiscard]] bool linesAreLegal(const Game& game, const Report& report);

/// The rules, the first position and the moves, for a failure's message.
[[nodiscard]] std::string describe(const Game& game);

} // namespace bagh::test
