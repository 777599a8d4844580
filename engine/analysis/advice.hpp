#pragma once

#include "engine/search/searcher.hpp"

#include <vector>

namespace bagh {

/// What one move is worth to the side that makes it.
struct Opinion {
    Move move;
    Value value; ///< the likeliest, unless it is `exact`
    Chances chances;
    bool exact = false;
    Score score = drawScore;
    std::vector<Move> line; ///< the move, and the play that is expected after it
};

/// An opinion of every legal move, best first. It is exact wherever the tables of the `aids` settle the move, or the
/// move ends the game; the rest come from a search at full strength within `limits`.
[[nodiscard]] std::vector<Opinion> weighMoves(const Game& game, Searcher& searcher, const Limits& limits,
                                              const SearchOptions& aids, const std::stop_token& stop = {});

} // namespace bagh
