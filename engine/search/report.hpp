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

/// How likely each exact value is for the side to move, in thousandths that add up to 1000. Where no game is drawn,
/// they are the chances of winning and of losing it.
struct Chances {
    int win = 0;
    int draw = 1000;
    int loss = 0;

    /// The likeliest value. Where there are no draws, a draw stands for a game that is still open.
    [[nodiscard]] Verdict verdict() const;

    bool operator==(const Chances&) const = default;
};

/// One move with the play expected after it.
struct Line {
    Score score = drawScore;
    std::vector<Move> moves;    ///< legal to its end; empty only in a finished game
    std::optional<Value> exact; ///< set where the tables settle the move's value in this very game
};

/// What a search's scores come from.
enum class Scorer : std::uint8_t {
    handMade,
    network, ///< the usual one alone
    guard,   ///< a network beside the hand-made evaluation, or beside the one for the ban
};

/// What it takes to turn a search's scores into chances.
struct Gauge {
    Scorer scorer = Scorer::handMade;
    bool hasDraws = true;
    int haze = 0; ///< how far a weak level may have misjudged the scores

    [[nodiscard]] Chances chances(Score score) const;
};

/// What a search has found so far.
struct Report {
    int depth = 0;
    int selectiveDepth = 0;
    std::uint64_t nodes = 0; ///< moves made
    std::uint64_t tableHits = 0;
    int hashPermille = 0;
    Gauge gauge;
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
