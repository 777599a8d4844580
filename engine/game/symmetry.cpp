#include "engine/game/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <tuple>

namespace bagh {
namespace {

/// Where each point goes, or nothing if the rows do not have the shape for it.
std::optional<Permutation> reflect(const std::vector<unsigned>& rowLengths, bool columns, bool rows, bool diagonal) {
    std::vector<Point> rowStarts(rowLengths.size());
    std::exclusive_scan(rowLengths.begin(), rowLengths.end(), rowStarts.begin(), 0U);
    const auto rowCount = static_cast<unsigned>(rowLengths.size());

    Permutation images;
    for (unsigned row = 0; row < rowCount; ++row) {
        for (unsigned column = 0; column < rowLengths[row]; ++column) {
            unsigned toRow = rows ? rowCount - 1 - row : row;
            unsigned toColumn = columns ? rowLengths[row] - 1 - column : column;
            if (rowLengths[toRow] != rowLengths[row] || (diagonal && rowLengths[row] != rowCount)) return std::nullopt;
            if (diagonal) std::swap(toRow, toColumn);
            if (toColumn >= rowLengths[toRow]) return std::nullopt;
            images.push_back(rowStarts[toRow] + toColumn);
        }
    }
    return images;
}

bool keepsMoves(const BoardGraph<PointSet>& board, const Permutation& image) {
    for (const Point a : board.points()) {
        for (const Point b : board.points()) {
            if (board.neighbours(a).contains(b) != board.neighbours(image[a]).contains(image[b])) return false;
            if (image[board.between(a, b)] != board.between(image[a], image[b])) return false;
        }
    }
    return true;
}

} // namespace

std::vector<Permutation> findSymmetries(const BoardGraph<PointSet>& board, const std::vector<unsigned>& rowLengths) {
    std::vector<Permutation> found;
    for (unsigned kind = 0; kind < 8; ++kind) {
        const auto images = reflect(rowLengths, (kind & 1) != 0, (kind & 2) != 0, (kind & 4) != 0);
        if (images && keepsMoves(board, *images) && std::ranges::find(found, *images) == found.end())
            found.push_back(*images);
    }
    return found;
}

Position transformed(const Position& position, const Permutation& symmetry) {
    Position image{{}, {}, position.hand, position.captured, position.side, position.tigersInHand};
    for (const Point point : position.occupied()) {
        (position.tigers.contains(point) ? image.tigers : image.goats) |= PointSet::of(symmetry[point]);
        image.stacks.bury(symmetry[point], position.stacks.buriedOn(point));
    }
    return image;
}

Position canonical(const Board& board, const Position& position) {
    const auto order = [](const Position& image) {
        return std::tuple(image.tigers.bits(), image.goats.bits(), image.stacks.points().bits(), image.stacks.bits());
    };
    Position least = position;
    for (const Permutation& symmetry : board.symmetries())
        if (const Position image = transformed(position, symmetry); order(image) < order(least)) least = image;
    return least;
}

} // namespace bagh
