#include "engine/tables/solver/passages.hpp"

#include <algorithm>
#include <tuple>

namespace bagh {
namespace {

/// A passage with the point on which it has left its tiger.
struct Trail {
    Passage passage;
    Point end = 0;

    [[nodiscard]] auto key() const { return std::tuple(end, passage.taken.bits(), passage.vacant.bits()); }
};

/// The `trails` that began on `from`, each with one more jump. Routes that need the same of the board count as one.
std::vector<Trail> jumpOn(const NarrowBoard& board, Point from, std::span<const Trail> trails) {
    std::vector<Trail> longer;
    for (const auto& [passage, end] : trails) {
        const NarrowSet cleared = passage.points() | NarrowSet::of(from);
        for (const Point to : board.landings(end, board.points() - cleared)) {
            const NarrowSet taken = passage.taken | NarrowSet::of(board.between(end, to));
            longer.push_back({{taken, passage.vacant | (NarrowSet::of(to) - cleared)}, to});
        }
    }
    std::ranges::sort(longer, {}, &Trail::key);
    longer.erase(std::ranges::unique(longer, {}, &Trail::key).begin(), longer.end());
    return longer;
}

} // namespace

Passages Passages::ofMoves(const Rules& rules) {
    const NarrowBoard& board = rules.narrowBoard();
    Passages passages;
    for (const Point from : board.points()) {
        for (const Point to : board.neighbours(from))
            passages.byEnds_[placeOf(from, to)].push_back({.vacant = NarrowSet::of(to)});
        passages.addCaptures(board, from, rules.hasChains() ? std::min(rules.captures(), rules.goats()) : 1);
    }
    return passages;
}

Passages Passages::ofPlacements(const NarrowBoard& board) {
    Passages passages;
    for (const Point to : board.points())
        passages.byEnds_[placeOf(to, to)].push_back({.vacant = NarrowSet::of(to)});
    return passages;
}

void Passages::addCaptures(const NarrowBoard& board, Point from, int mostJumps) {
    std::vector<Trail> trails{{.end = from}};
    for (int jumps = 0; jumps < mostJumps; ++jumps) {
        trails = jumpOn(board, from, trails);
        for (const auto& [passage, end] : trails)
            byEnds_[placeOf(from, end)].push_back(passage);
    }
}

} // namespace bagh
