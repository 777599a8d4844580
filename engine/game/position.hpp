#pragma once

#include "engine/game/move.hpp"
#include "engine/game/point_set.hpp"

#include <cassert>
#include <cstdint>
#include <string_view>

namespace bagh {

enum class Side : std::uint8_t { goats, tigers };

[[nodiscard]] constexpr Side opponent(Side side) {
    return side == Side::goats ? Side::tigers : Side::goats;
}

/// "goats" or "tigers".
[[nodiscard]] constexpr std::string_view sideName(Side side) {
    return side == Side::goats ? "goats" : "tigers";
}

/// All that a FEN says. History lives beside it, in `Game`.
struct Position {
    PointSet tigers;
    PointSet goats;
    std::uint8_t hand = 0;
    std::uint8_t captured = 0;
    Side side = Side::goats;

    [[nodiscard]] constexpr PointSet occupied() const { return tigers | goats; }

    /// Whether every goat has been placed.
    [[nodiscard]] constexpr bool isSliding() const { return hand == 0; }

    /// Where the pieces stand, as one number.
    [[nodiscard]] constexpr std::uint64_t arrangement() const {
        return std::uint64_t{tigers.bits()} << 32 | goats.bits();
    }

    /// The position after a move of the side to move.
    [[nodiscard]] constexpr Position after(Move move) const {
        assert(!occupied().contains(move.to()) && move.isPlacement() == (side == Side::goats && hand > 0));
        assert(move.isPlacement() || (side == Side::goats ? goats : tigers).contains(move.from()));
        assert(!move.isCapture() || (side == Side::tigers && goats.contains(move.prey())));
        Position next = *this;
        const PointSet ends = PointSet::of(move.from()) | PointSet::of(move.to());
        if (side == Side::goats) {
            next.goats ^= ends;
            next.hand = static_cast<std::uint8_t>(hand - static_cast<int>(hand != 0));
        } else {
            next.tigers ^= ends;
            next.goats -= PointSet::of(move.prey());
            next.captured = static_cast<std::uint8_t>(captured + static_cast<int>(move.isCapture()));
        }
        next.side = opponent(side);
        return next;
    }

    constexpr bool operator==(const Position&) const = default;
};

/// "placement" or "sliding".
[[nodiscard]] constexpr std::string_view phaseName(Position position) {
    return position.isSliding() ? "sliding" : "placement";
}

} // namespace bagh
