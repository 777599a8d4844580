#pragma once

#include "engine/search/tree.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace bagh {

/// The moves of the position to be searched, best first, as one thread sees them.
class Root {
public:
    /// The `moves` are sorted by rank. The first `lineCount` of them get true scores, and the rest only bounds.
    Root(const SearchPlan& plan, std::vector<RootMove> moves, std::size_t lineCount, MoveHistory& history,
         Watch& watch);

    /// Searches every line `depth` plies deep. If the watch expires first, a single line keeps any better move found.
    void deepen(int depth);

    /// Takes over what another thread has found about the same moves.
    void adopt(std::vector<RootMove> moves, int deepestPly = 0) {
        moves_ = std::move(moves);
        adoptedPly_ = deepestPly;
    }

    [[nodiscard]] const std::vector<RootMove>& moves() const { return moves_; }
    [[nodiscard]] std::span<const RootMove> lines() const { return std::span(moves_).first(lineCount_); }
    [[nodiscard]] const Line& best() const { return moves_.front().line; }
    [[nodiscard]] int deepestPly() const { return std::max(tree_->deepestPly(), adoptedPly_); }

private:
    /// Brings the best of the moves from `first` on that share its rank to `first`, unless the watch expires.
    void findBest(std::size_t first, int depth);
    Score searchWindow(std::span<RootMove> moves, int depth, Score alpha, Score beta);

    std::vector<RootMove> moves_;
    std::size_t lineCount_;
    Watch& watch_;
    std::unique_ptr<Tree> tree_;
    int adoptedPly_ = 0;
};

} // namespace bagh
