#pragma once

#include "engine/search/searcher.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace bagh {

enum class Grade : std::uint8_t {
    forced,     ///< the only legal move
    best,       ///< none is better
    good,       ///< keeps the verdict, but wins more slowly, loses sooner or scores a little less
    inaccuracy, ///< scores half a goat less or worse; only ever an estimate
    mistake,    ///< turns a win into a draw
    blunder,    ///< turns a win or a draw into a loss
};

/// Half a goat.
inline constexpr Score inaccurateDrop = 50;

/// By the value of `Grade`.
inline constexpr std::array<std::string_view, 6> gradeNames{"forced",     "best",    "good",
                                                            "inaccuracy", "mistake", "blunder"};

/// How things stand for one side.
struct Assessment {
    Score score = drawScore;
    Value value; ///< read off the score, unless it is `exact`
    bool exact = false;
};

/// One move of a game. Both assessments are for the side that made it.
struct GradedMove {
    Move played;
    Move best; ///< the move played, if none is better
    Assessment before;
    Assessment after;
    Grade grade = Grade::best;
    std::vector<Move> sound; ///< every move that is known to keep the verdict, best first; empty for an estimate

    [[nodiscard]] bool isExact() const { return before.exact && after.exact; }
};

struct Review {
    std::vector<GradedMove> moves;
    Assessment atEnd; ///< for the side to move in the last position
    Gauge gauge;      ///< for the estimates

    /// The side that is lost at the end, and the index of its move after which it stayed lost. There is no such move
    /// if it was lost all along.
    std::optional<Side> loser;
    std::optional<std::size_t> losingMove;

    std::optional<Error> tableFault; ///< the tables proved damaged, so some grades are estimates
};

/// Grades exactly where the tables of the `aids` settle a move, and elsewhere by a search within `limits`. It works
/// back from the end, so that an estimate knows what came of the move played. After a stop the grades mean nothing.
[[nodiscard]] Review reviewGame(Game game, Searcher& searcher, const Limits& limits, const SearchOptions& aids,
                                const std::stop_token& stop = {});

/// A few plies that start with the best move in place of a graded one. The `game` stands before that move.
[[nodiscard]] std::vector<Move> betterLine(const Game& game, const GradedMove& move, Searcher& searcher, Limits limits,
                                           const SearchOptions& aids, const std::stop_token& stop = {});

} // namespace bagh
