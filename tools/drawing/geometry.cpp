#include "tools/drawing/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace bagh {
namespace {

/// A board with a few close points, such as those under a triangle's apex, may crowd them to keep its pieces large.
constexpr double tightSpacing = 2.15 * pieceRadius;
constexpr double usualSpacing = 2.9 * pieceRadius;

} // namespace

double Spot::length() const {
    return std::hypot(x, y);
}

Geometry::Geometry(const Board& board, double margin) {
    for (const auto [x, y] : board.plan().coordinates)
        spots.push_back({x, -y});
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
    const Spot extent{right.x - left.x, bottom.y - top.y};

    // Points that a layout all but puts on each other are left to overlap, or the rest would shrink to nothing.
    const double negligible = std::max(extent.length() / 200, 1e-6);
    std::vector<double> nearest;
    for (const Spot spot : spots) {
        double& gap = nearest.emplace_back(std::max(extent.length(), negligible));
        for (const Spot other : spots)
            if (const double distance = (spot - other).length(); distance >= negligible) gap = std::min(gap, distance);
    }
    std::ranges::sort(nearest);

    const double scale = std::max(tightSpacing / nearest.front(), usualSpacing / nearest[(nearest.size() - 1) / 2]);
    for (Spot& spot : spots)
        spot = ((spot - Spot{left.x, top.y}) * scale) + Spot{margin, margin};
    size = (extent * scale) + Spot{2 * margin, 2 * margin};
}

} // namespace bagh
