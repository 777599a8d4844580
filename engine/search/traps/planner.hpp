#pragma once

#include "engine/search/traps/opponent.hpp"
#include "engine/search/traps/oracle.hpp"

#include <span>
#include <vector>

namespace bagh::traps {

/// Works out after which moves a fallible opponent most likely gives value away, now or some moves on.
///
/// It grows a tree, best first. Where the trap-setter moves, a node is worth its best child; where the opponent does,
/// the mean of its children, by how likely each is. A node that keeps being visited gets a deeper-thinking opponent,
/// which weeds out the traps that are easy to see.
class Planner {
public:
    /// `verdict`, which is not a win, is the exact one of the side to move.
    Planner(const SearchPlan& plan, Verdict verdict, Watch& watch);

    /// For each of the `moves`, all of which keep the verdict, the chance that the opponent then errs. It works until
    /// the watch expires or the tree is full.
    [[nodiscard]] std::vector<double> rate(std::span<const Move> moves);

private:
    struct Node {
        Move move;
        double weight = 1; ///< of the opponent's move, its chance; of our own, the chance that it is sound
        double worth = 0;  ///< the chance of a gain from here
        double promise = 0;
        double error = 0; ///< the chance that the modelled opponent errs right here
        int visits = 0;
        std::size_t predictions = 0;
        bool isGain = false;
        bool isLeaf = false; ///< for good
        std::vector<Node> children;
    };

    [[nodiscard]] Node nodeAfter(Move move, bool isOwn);
    void visit(Node& node, bool isOwnTurn);
    void visitOwnTurn(Node& node);
    void visitOpponent(Node& node);
    void predictReplies(Node& node);

    Game game_;
    int ply_ = 0;
    Watch& watch_;
    Oracle oracle_;
    Opponent opponent_;
};

} // namespace bagh::traps
