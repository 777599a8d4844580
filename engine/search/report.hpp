#pragma once

#include "engine/game/move.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/score.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/value.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace bagh {

/// How likely each exact value is for the side to move, in thousandths that add up to 1000.
struct Chances {
    int win = 0;
    int draw = 1000;
    int loss = 0;

    bool operator==(const Chances&) const = default;
};

/// One move with the play expected after it.
struct Line {
    Score score = drawScore;
    std::vector<Move> moves;    ///< legal to its end; empty only in a finished game
    std::optional<Value> exact; ///< set where the tables settle the move's value in this very game
};

/// What a search has found so far.
struct Report {
    int depth = 0;
    int selectiveDepth = 0;
    std::uint64_t nodes = 0; ///< moves made
    std::uint64_t tableHits = 0;
    int hashPermille = 0;
    bool usedNetwork = false;
    int haze = 0; ///< how far a weak level may have misjudged the scores
    std::chrono::microseconds elapsed{0};
    std::vector<Line> lines;         ///< best first, and never empty
    std::optional<Error> tableFault; ///< the tables proved damaged, and the search went on without them

    /// Of one of the lines.
    [[nodiscard]] Chances chances(const Line& line) const;

    /// No move in a finished game.
    [[nodiscard]] Move bestMove() const { return lines.front().moves.empty() ? Move{} : lines.front().moves.front(); }

    [[nodiscard]] std::uint64_t nodesPerSecond() const {
        const double seconds = std::chrono::duration<double>(elapsed).count();
        return seconds > 0 ? static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds) : 0;
    }
};

} // namespace bagh
