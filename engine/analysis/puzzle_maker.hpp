#pragma once

#include "engine/analysis/puzzle.hpp"
#include "engine/search/searcher.hpp"
#include "engine/support/random.hpp"

#include <optional>

namespace bagh {

/// Which puzzles are wanted. What is left out may be any.
struct PuzzleRequest {
    std::optional<Side> side;
    std::optional<PuzzleTheme> theme;
    std::optional<std::size_t> grade;
};

/// Plays one game between weak players, and makes a puzzle of a position in it, if it has one with a single right move
/// that is neither obvious nor beyond a deep search. Fails on damaged tables.
[[nodiscard]] Result<std::optional<Puzzle>> makePuzzle(const Tables& tables, const PuzzleRequest& request,
                                                       Searcher& searcher, Random& random);

} // namespace bagh
