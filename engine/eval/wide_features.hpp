#pragma once

#include "engine/game/moves.hpp"

namespace bagh {

/// The goats that some chain could take, as far as one can see without following each: none is lifted on the way.
[[nodiscard]] inline PointSet goatsOnChains(const Board& board, const Position& position) {
    const PointSet empty = emptyPoints(board, position);
    PointSet reached = hunters(position);
    for (PointSet edge = reached; edge.any(); reached |= edge) {
        PointSet landings;
        for (const Point from : edge)
            landings |= board.landings(from, position.goats);
        edge = (landings & empty) - reached;
    }
    return position.goats & pointsBetween(board, reached, empty);
}

/// The sum, over the points of `to`, of the steps from the nearest of `from`, whatever is in the way.
[[nodiscard]] inline int stepsBetween(const Board& board, PointSet from, PointSet to) {
    int steps = 0;
    for (PointSet nearer; from != nearer && (to - from).any(); from |= board.neighbours(from)) {
        steps += (to - from).size();
        nearer = from;
    }
    return steps;
}

[[nodiscard]] inline int stepsToNearest(const Board& board, Point from, PointSet to) {
    int steps = 0;
    for (PointSet within = PointSet::of(from), nearer; within != nearer && (within & to).empty(); ++steps) {
        nearer = within;
        within |= board.neighbours(within);
    }
    return steps;
}

} // namespace bagh
