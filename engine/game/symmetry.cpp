#include "engine/game/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace bagh {
namespace {

using Permutation = std::vector<Point>;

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

bool keepsMoves(const Board& board, const Permutation& image) {
    for (const Point a : board.points()) {
        for (const Point b : board.points()) {
            if (board.neighbours(a).contains(b) != board.neighbours(image[a]).contains(image[b])) return false;
            if (image[board.between(a, b)] != board.between(image[a], image[b])) return false;
        }
    }
    return true;
}

} // namespace

std::vector<PointMap> findSymmetries(const Board& board) {
    std::vector<Permutation> found;
    std::vector<PointMap> symmetries;
    for (unsigned kind = 0; kind < 8; ++kind) {
        const auto images = reflect(board.plan().rowLengths, (kind & 1) != 0, (kind & 2) != 0, (kind & 4) != 0);
        if (!images || !keepsMoves(board, *images) || std::ranges::find(found, *images) != found.end()) continue;
        found.push_back(*images);
        std::vector<PointSet> sets(images->size());
        std::ranges::transform(*images, sets.begin(), PointSet::of);
        symmetries.emplace_back(sets);
    }
    return symmetries;
}

Position canonical(const Board& board, Position position) {
    Position least = position;
    for (const PointMap& symmetry : board.symmetries()) {
        const Position image = transformed(position, symmetry);
        if (image.arrangement() < least.arrangement()) least = image;
    }
    return least;
}

} // namespace bagh
