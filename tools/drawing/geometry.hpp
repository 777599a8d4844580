#pragma once

#include "engine/game/board.hpp"

#include <vector>

namespace bagh {

/// A place in the picture, where y grows downwards.
struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }

    [[nodiscard]] double length() const;
};

inline constexpr double pieceRadius = 40;

/// A board in its true shape, scaled so that pieces on its two closest points do not touch.
struct Geometry {
    Geometry(const Board& board, double margin);

    std::vector<Spot> spots; ///< by point
    Spot size;               ///< margins included
};

} // namespace bagh
