#pragma once

#include "engine/game/board.hpp"
#include "engine/support/bytes.hpp"

namespace bagh {

/// A board's slides, jumps and symmetries, whatever its points are called. Stored files are matched to boards by
/// these bytes, so they must never change.
[[nodiscard]] inline Bytes geometryBytes(const Board& board) {
    Bytes bytes;
    for (const Point from : board.points()) {
        if (board.narrow() != nullptr)
            appendNumber(bytes, board.narrow()->neighbours(from).bits());
        else
            appendNumber(bytes, board.neighbours(from).bits());
        for (const Point to : board.points())
            bytes.push_back(static_cast<std::uint8_t>(board.between(from, to)));
    }
    for (const Permutation& symmetry : board.symmetries())
        for (const Point image : symmetry)
            bytes.push_back(static_cast<std::uint8_t>(image));
    return bytes;
}

} // namespace bagh
