#pragma once

#include "engine/game/board.hpp"
#include "engine/support/bytes.hpp"

namespace bagh {

/// A board's slides, jumps and symmetries, whatever its points are called. Stored files are matched to boards by
/// these bytes, so they must never change.
[[nodiscard]] inline Bytes geometryBytes(const Board& board) {
    Bytes bytes;
    for (const Point from : board.points()) {
        appendNumber(bytes, board.neighbours(from).bits());
        for (const Point to : board.points())
            bytes.push_back(static_cast<std::uint8_t>(board.between(from, to)));
    }
    for (const PointMap& symmetry : board.symmetries())
        for (const Point point : board.points())
            bytes.push_back(static_cast<std::uint8_t>(symmetry(PointSet::of(point)).first()));
    return bytes;
}

} // namespace bagh
