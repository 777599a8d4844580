#include "engine/game/chains.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace bagh {
namespace {

/// A walk over the chains of one position, in the order of their routes. It takes no chain further that only does
/// what an earlier one did.
class ChainWalk {
public:
    /// A tiger may land on the `empty` points, and on those of the `lone` goats that it has taken.
    ChainWalk(const Board& board, PointSet goats, PointSet lone, PointSet empty)
        : board_(board), goats_(goats), lone_(lone), empty_(empty) {}

    ChainWalk(const Board& board, const Position& position)
        : ChainWalk(board, position.goats, position.goats - position.stacks.points(),
                    board.points() - position.occupied()) {}

    [[nodiscard]] PointSet landingsAfter(Move soFar) const {
        const PointSet free = empty_ | PointSet::of(soFar.from()) | (soFar.taken() & lone_);
        return board_.landings(soFar.to(), goats_ - soFar.taken()) & free;
    }

    /// Calls `visit(chain)` for those that go on from `soFar`, until it gives true.
    template <typename Visit>
    bool anyAfter(Move soFar, const Visit& visit) {
        for (const Point to : landingsAfter(soFar)) { // NOLINT(readability-use-anyofallof): a set is no standard range
            const Point prey = board_.between(soFar.to(), to);
            const Move chain = soFar.isCapture() ? soFar.then(prey, to) : Move::jump(soFar.from(), prey, to);
            if (chain.isChain() && !seen_.emplace(chain.taken().bits(), chain.from(), to).second) continue;
            if (visit(chain) || anyAfter(chain, visit)) return true;
        }
        return false;
    }

private:
    const Board& board_;
    PointSet goats_;
    PointSet lone_;
    PointSet empty_;
    std::set<std::tuple<std::uint64_t, Point, Point>> seen_;
};

} // namespace

PointSet onwardLandings(const Board& board, const Position& position, Move soFar) {
    return ChainWalk(board, position).landingsAfter(soFar);
}

MoveList listChains(const Board& board, const Position& position) {
    MoveList chains;
    ChainWalk walk(board, position);
    // Two tigers that each come back to their start, over the same goats, leave the same position.
    std::set<std::uint64_t> roundTrips;
    for (const Point tiger : position.tigers) {
        walk.anyAfter(Move::place(tiger), [&](Move chain) {
            if (chain.to() != tiger || roundTrips.insert(chain.taken().bits()).second) chains.push(chain);
            return false;
        });
    }
    return chains;
}

std::vector<Point> routeOf(const Board& board, Move move) {
    if (move.isPlacement()) return {move.to()};
    if (!move.isChain()) return {move.from(), move.to()};
    // Every route over the same goats and stops was legal too, so the move's own is the first of them.
    std::vector<Point> route{move.from()};
    ChainWalk walk(board, move.taken(), move.stops() & move.taken(), move.stops() - move.taken());
    walk.anyAfter(Move::place(move.from()), [&](Move chain) {
        route.resize(static_cast<std::size_t>(chain.taken().size()));
        route.push_back(chain.to());
        return chain.taken() == move.taken() && chain.to() == move.to();
    });
    return route;
}

int mostJumpLoops(const Board& board) {
    int most = 0;
    for (PointSet unvisited = board.points(); unvisited.any();) {
        int jumpEnds = 0;
        PointSet reach;
        for (PointSet edge = PointSet::of(unvisited.first()); edge.any(); edge -= reach) {
            reach |= PointSet::of(edge.first());
            const PointSet landings = board.landings(edge.first(), board.points());
            jumpEnds += landings.size();
            edge |= landings;
        }
        most = std::max(most, (jumpEnds / 2) - reach.size() + 1);
        unvisited -= reach;
    }
    return most;
}

} // namespace bagh
