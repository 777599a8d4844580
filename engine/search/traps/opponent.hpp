#pragma once

#include "engine/search/tree.hpp"

#include <vector>

namespace bagh::traps {

struct LikelyMove {
    Move move;
    double chance = 0;
};

/// A fallible player: a shallow search with the hand-made evaluation, which may pick any move that looks nearly best.
class Opponent {
public:
    Opponent(HashTable& table, TableGuide& guide, Watch& watch) : table_(table), guide_(guide), watch_(watch) {}

    /// What it may play after looking `depth` plies ahead. The result means nothing once the watch has expired.
    [[nodiscard]] std::vector<LikelyMove> predict(const Game& game, int depth);

private:
    HashTable& table_;
    TableGuide& guide_;
    Watch& watch_;
    MoveHistory history_;
};

} // namespace bagh::traps
