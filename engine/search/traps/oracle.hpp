#pragma once

#include "engine/eval/network/judge.hpp"
#include "engine/search/table_guide.hpp"

#include <optional>

namespace bagh::traps {

/// How a position stands for the side that sets traps, beside the verdict that this side starts from.
struct Outlook {
    double risk = 0;    ///< the chance that it is worse
    double promise = 0; ///< from 0 to 1: how near it is to being better
};

/// Tells a trap-setter what positions are worth. A probe of the tables takes as long as a thousand looks by a network,
/// so where there is one, the tables are asked only to confirm a gain.
class Oracle {
public:
    /// `verdict`, which is not a win, is that of the side to move in `game`.
    Oracle(const Game& game, Verdict verdict, TableGuide& guide, std::shared_ptr<const network::Network> network);

    /// Of the present position of a game that is not over.
    [[nodiscard]] Outlook guess(Position position);

    /// Whether the game is now certainly better for the trap-setter than it was.
    [[nodiscard]] bool isGain(const Game& game);

private:
    [[nodiscard]] Verdict exactly(Position position);

    int captures_;
    Side side_;
    Verdict verdict_;
    TableGuide& guide_;
    std::optional<network::Judge> judge_;
};

} // namespace bagh::traps
