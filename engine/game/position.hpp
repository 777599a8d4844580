#pragma once

#include "engine/game/move.hpp"
#include "engine/game/point_set.hpp"
#include "engine/game/stacks.hpp"
#include "engine/support/random.hpp"

#include <cassert>
#include <cstdint>
#include <string_view>
#include <type_traits>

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
template <typename Set>
struct PositionOn {
    using TigerCount = std::conditional_t<isNarrow<Set>, std::integral_constant<std::uint8_t, 0>, std::uint8_t>;

    Set tigers;
    Set goats; ///< the points with one or more
    std::uint8_t hand = 0;
    std::uint8_t captured = 0;
    Side side = Side::goats;
    [[no_unique_address]] TigerCount tigersInHand{};
    [[no_unique_address]] std::conditional_t<isNarrow<Set>, NoStacks, Stacks> stacks{};

    [[nodiscard]] constexpr Set occupied() const { return tigers | goats; }
    [[nodiscard]] constexpr int goatsOnBoard() const { return goats.size() + stacks.buried(); }
    [[nodiscard]] constexpr int goatsOn(Point point) const { return goats.contains(point) + stacks.buriedOn(point); }

    /// Whether every piece has been placed.
    [[nodiscard]] constexpr bool isSliding() const { return hand == 0 && tigersInHand == 0; }

    /// Whether the side to move has a piece in hand.
    [[nodiscard]] constexpr bool isPlacing() const { return side == Side::goats ? hand != 0 : tigersInHand != 0; }

    /// Where the pieces stand, as one number. It is exact for what a narrow position can hold, and else a hash.
    [[nodiscard]] constexpr std::uint64_t arrangement() const {
        if constexpr (isNarrow<Set>) {
            return std::uint64_t{tigers.bits()} << 32 | goats.bits();
        } else {
            const auto halves = [&](int shift) {
                return tigers.bits() >> shift << 32 | static_cast<std::uint32_t>(goats.bits() >> shift);
            };
            return halves(0) ^ scramble(halves(32) ^ scramble(stacks.bits() ^ scramble(stacks.points().bits())));
        }
    }

    /// The position after a move of the side to move.
    [[nodiscard]] constexpr PositionOn after(MoveOn<Set> move) const {
        assert(move.isPlacement() == isPlacing());
        assert(move.isPlacement() || (side == Side::goats ? goats : tigers).contains(move.from()));
        assert(!move.isCapture() || (side == Side::tigers && goats.contains(move.prey())));
        PositionOn next = *this;
        const Set from = Set::of(move.from());
        const Set to = Set::of(move.to());
        if (side == Side::goats) {
            assert(!occupied().contains(move.to()));
            next.goats ^= next.stacks.takeFrom(from) | to;
            next.hand = static_cast<std::uint8_t>(hand - static_cast<int>(hand != 0));
        } else if constexpr (isNarrow<Set>) {
            next.tigers ^= from | to;
            next.goats -= Set::of(move.prey());
            next.captured = static_cast<std::uint8_t>(captured + static_cast<int>(move.isCapture()));
        } else {
            next.tigers = (tigers - from) | to;
            next.tigersInHand = static_cast<std::uint8_t>(tigersInHand - static_cast<int>(tigersInHand != 0));
            next.goats -= next.stacks.takeFrom(move.taken());
            next.captured = static_cast<std::uint8_t>(captured + move.taken().size());
        }
        next.side = opponent(side);
        return next;
    }

    constexpr bool operator==(const PositionOn&) const = default;
};

using Position = PositionOn<PointSet>;
using NarrowPosition = PositionOn<NarrowSet>;

/// The same position in another form, which must be able to hold it.
template <typename Set, typename Other>
[[nodiscard]] constexpr PositionOn<Set> recast(const PositionOn<Other>& position) {
    if constexpr (std::is_same_v<Set, Other>) {
        return position;
    } else {
        assert(position.tigersInHand == 0 && position.stacks.points().empty());
        return {Set(position.tigers), Set(position.goats), position.hand, position.captured, position.side};
    }
}

/// "placement" or "sliding".
[[nodiscard]] constexpr std::string_view phaseName(const Position& position) {
    return position.isSliding() ? "sliding" : "placement";
}

} // namespace bagh
