#pragma once

#include "engine/game/rules.hpp"

#include <span>
#include <vector>

namespace bagh {

/// What a tiger's move needs of the board before it: a goat on each point that it takes, and nothing on those that it
/// stops on. Its own start is in neither set, and a point that a chain empties and then lands on counts as taken.
struct Passage {
    NarrowSet taken;
    NarrowSet vacant;

    [[nodiscard]] NarrowSet points() const { return taken | vacant; }
};

/// Every way for a tiger to come to a point, whatever else stands on the board.
class Passages {
public:
    /// Slides, jumps and chains. A chain is left out if it is longer than any that is needed to win.
    [[nodiscard]] static Passages ofMoves(const Rules& rules);

    /// Each has its point as both ends.
    [[nodiscard]] static Passages ofPlacements(const NarrowBoard& board);

    [[nodiscard]] std::span<const Passage> between(Point from, Point to) const { return byEnds_[placeOf(from, to)]; }

private:
    Passages() : byEnds_(placeOf(NarrowSet::capacity, 0)) {}

    [[nodiscard]] static std::size_t placeOf(Point from, Point to) {
        return (std::size_t{from} * NarrowSet::capacity) + to;
    }

    void addCaptures(const NarrowBoard& board, Point from, int mostJumps);

    std::vector<std::vector<Passage>> byEnds_;
};

} // namespace bagh
