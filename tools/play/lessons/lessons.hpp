#pragma once

#include "engine/analysis/habits.hpp"
#include "engine/analysis/puzzle.hpp"
#include "engine/game/catalog.hpp"

#include <span>
#include <string>

namespace bagh {

inline constexpr int lessonFormatVersion = 1;

/// A puzzle, or the position that goes with a tip. A tip may have several right moves.
struct Lesson {
    Puzzle puzzle;
    std::string tip;   ///< its name in the catalogue of words; empty for a puzzle
    Move mistake;      ///< the wrong move that a tip warns of, if any
    std::string habit; ///< the rule of thumb that a tip quotes a `score` for, if any
    HabitScore score;
    bool isStrict = false; ///< whether only the solution shows the tip, though other moves keep the result too
};

/// One line of JSON.
[[nodiscard]] std::string formatPuzzle(const Puzzle& puzzle);

/// Reads such a line, or a tip's. Every move in it must be legal, but only the tables can tell whether it is right.
[[nodiscard]] Result<Lesson> parseLesson(std::string_view line, const Catalog& catalog);

[[nodiscard]] std::span<const Lesson> builtInPuzzles();
[[nodiscard]] std::span<const Lesson> builtInTips();

} // namespace bagh
