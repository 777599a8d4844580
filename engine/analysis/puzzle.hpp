#pragma once

#include "engine/game/rules.hpp"
#include "engine/tables/tables.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bagh {

enum class PuzzleTheme : std::uint8_t {
    fork,      ///< a tiger attacks two goats that cannot both be saved
    trap,      ///< the goats win, and shut a tiger in on the way
    sacrifice, ///< the goats give one up
    patience,  ///< the tigers pass up a capture
    save,      ///< none of those, and the only way to draw
    win,       ///< none of those, and the only way to win
};

/// By the value of `PuzzleTheme`.
inline constexpr std::array<std::string_view, 6> puzzleThemeNames{"fork",     "trap", "sacrifice",
                                                                  "patience", "save", "win"};

inline constexpr std::array<std::string_view, 3> puzzleGradeNames{"easy", "medium", "hard"};

/// A move that misses the goal, and the answer that shows it.
struct Refutation {
    Move wrong;
    Verdict verdict = Verdict::loss; ///< what is left to the solver
    Move answer;
};

/// A position with all that is needed to judge any try at it, with no tables at hand.
struct Puzzle {
    Rules rules;
    Position start;
    Verdict goal = Verdict::win;
    std::vector<Move> solution;                       ///< the solver's moves, with the replies between them
    std::vector<std::vector<Refutation>> refutations; ///< for each of the solver's turns
    PuzzleTheme theme = PuzzleTheme::win;
    std::size_t grade = 0; ///< an index into `puzzleGradeNames`
};

/// The only side that can have puzzles of this theme, if there is one.
[[nodiscard]] std::optional<Side> sideOf(PuzzleTheme theme);

/// The theme that the solution shows.
[[nodiscard]] PuzzleTheme themeOf(const Puzzle& puzzle);

/// Of the `answers` to a wrong move that keep its verdict, the first of those that show the fault most plainly: by
/// ending the game, taking the goat that moved, taking another, or forking or trapping.
[[nodiscard]] Result<Refutation> refute(const Tables& tables, Position position, Move wrong,
                                        std::span<const Move> answers);

/// Proves that no refutation passes over a plainer answer.
Status provePlainness(const Puzzle& puzzle, const Tables& tables);

/// Proves by the tables that the goal is the position's value, that the solution keeps it, and that at each turn the
/// refuted moves are exactly those that miss it, each with a sound answer.
Status proveAnswers(const Puzzle& puzzle, const Tables& tables);

/// The same, and also that each turn has only one right move, and that the theme fits.
Status provePuzzle(const Puzzle& puzzle, const Tables& tables);

} // namespace bagh
