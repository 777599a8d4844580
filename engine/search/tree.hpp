#pragma once

#include "engine/eval/evaluation.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/move_history.hpp"
#include "engine/search/table_guide.hpp"
#include "engine/search/watch.hpp"

#include <memory>
#include <vector>

namespace bagh {

/// How much of the tree a search may skip.
enum class Width : std::uint8_t {
    selective, ///< prunes, reduces and extends
    full,      ///< every move to the same depth, then the evaluation: the value of plain minimax
    tables,    ///< every move to the same depth, then the tables' value
};

/// What all the threads of one search have in common.
struct SearchPlan {
    const Game& game;
    Width width = Width::selective;
    Judgement judgement;
    HashTable& table;
    TableGuide& guide;  ///< asked only at `Width::tables`
    int fullDepth = 0;  ///< passes up to this depth are at `Width::full`, whatever the `width`
    Score contempt = 0; ///< what the side to move at the root would give to avoid a draw by rule
};

/// Principal variation search below one root.
class Tree {
public:
    /// It uses the narrow form of the rules where that serves.
    [[nodiscard]] static std::unique_ptr<Tree> make(const SearchPlan& plan, MoveHistory& history, Watch& watch);

    virtual ~Tree() = default;

    /// The score of a root move, searched `depth` plies deep counting itself. `order` is its place among the moves
    /// tried so far. The result means nothing once the watch has expired.
    virtual Score searchRootMove(Move move, int order, int depth, Score alpha, Score beta) = 0;

    /// Adds to `line` the play that follows the last root move whose score fell inside its window.
    virtual void addContinuation(std::vector<Move>& line) const = 0;

    [[nodiscard]] virtual int deepestPly() const = 0;
};

} // namespace bagh
