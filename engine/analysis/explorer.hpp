#pragma once

#include "engine/game/game.hpp"
#include "engine/tables/tables.hpp"

#include <stop_token>
#include <vector>

namespace bagh {

/// One legal move, with what the tables say of it and of the answers to it.
struct Branch {
    Move move;
    Value value;       ///< for the side that makes it; a draw if a rule then draws the game
    bool exact = true; ///< false where the game's history or its draw rules may yet change that
    int replies = 0;
    int soundReplies = 0;      ///< those that keep the opponent's verdict, which is all of them in a lost game
    Move mirrorOf;             ///< an earlier move that comes to the same but for a flip or a turn of the board
    std::vector<Branch> later; ///< the replies, if they were asked for; a mirror image has none
};

/// Every legal move, by verdict. Wins come quickest first, and the others by how few sound replies they leave; among
/// equals, captures and safe moves lead. Mirror images follow their originals. With more `plies` than one, it goes on
/// through the replies until it is stopped.
[[nodiscard]] Result<std::vector<Branch>> explore(Game game, const Tables& tables, int plies = 1,
                                                  const std::stop_token& stop = {});

} // namespace bagh
