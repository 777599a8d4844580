#pragma once

#include "engine/eval/evaluation.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/move_order.hpp"
#include "engine/search/path.hpp"
#include "engine/search/selectivity.hpp"
#include "engine/search/table_guide.hpp"
#include "engine/search/watch.hpp"

#include <array>
#include <span>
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
    TableGuide& guide; ///< asked only at `Width::tables`
    int fullDepth = 0; ///< passes up to this depth are at `Width::full`, whatever the `width`
};

/// Principal variation search below one root.
class Tree {
public:
    Tree(const SearchPlan& plan, MoveHistory& history, Watch& watch);

    /// The score of a root move, searched `depth` plies deep counting itself. `order` is its place among the moves
    /// tried so far. The result means nothing once the watch has expired.
    Score searchRootMove(Move move, int order, int depth, Score alpha, Score beta);

    /// The play that follows the last root move whose score fell inside its window.
    [[nodiscard]] std::span<const Move> continuation() const { return lines_[1].moves(); }

    [[nodiscard]] int deepestPly() const { return deepestPly_; }

private:
    class Variation {
    public:
        void clear() { length_ = 0; }
        void assign(Move first, const Variation& rest) {
            moves_[0] = first;
            std::ranges::copy(rest.moves(), moves_.begin() + 1);
            length_ = rest.length_ + 1;
        }
        [[nodiscard]] std::span<const Move> moves() const { return {moves_.data(), length_}; }

    private:
        std::array<Move, maxPly + 1> moves_{};
        std::size_t length_ = 0;
    };

    /// One position with its window.
    struct Node {
        Position position;
        int ply = 0;
        int depth = 0;
        Score alpha = 0;
        Score beta = 0;

        [[nodiscard]] bool isPrincipal() const { return beta - alpha > 1; }
    };

    Score search(Node node);
    HashEntry searchMoves(Node node, Move hashed);
    Score searchMove(const Node& node, Move move, int order, int reduction);
    Score horizonScore(const Node& node);
    Score quiesce(Node node);
    Score quiesceTigers(Node node);
    Score quiesceGoats(Node node);

    /// Makes a move, and returns the node that it leads to, with the parent's window and one ply less.
    Node descend(const Node& node, Move move);

    /// The score of a position that the rules have settled.
    [[nodiscard]] std::optional<Score> settled(const Node& node) const;
    [[nodiscard]] bool hasMove(const Node& node) const;
    [[nodiscard]] MoveHistory::View historyAt(const Node& node);
    [[nodiscard]] Variation& lineAt(int ply) { return lines_[static_cast<std::size_t>(ply)]; }
    [[nodiscard]] std::uint64_t keyOf(Position position) const { return hashKey(position, salt_); }
    [[nodiscard]] std::optional<Score> recall(const Node& node, const HashEntry& entry) const;
    void remember(const Node& node, std::uint64_t key, HashEntry entry);

    const Rules& rules_;
    const Board& board_;
    Position root_;
    Width plannedWidth_;
    int fullDepth_;
    Width width_; ///< of this pass
    std::uint64_t salt_;
    Evaluator evaluator_;
    Selectivity selectivity_;
    HashTable& table_;
    MoveHistory& history_;
    TableGuide& guide_;
    Watch& watch_;
    Path path_;
    std::vector<Variation> lines_;
    int deepestPly_ = 0;
};

} // namespace bagh
