#pragma once

#include "engine/game/point_set.hpp"

#include <cstdint>
#include <type_traits>

namespace bagh {

/// A placement, a slide, a jump or a chain of jumps. `Move{}` is no move.
///
/// A placement has `from` equal to `to`, as has a chain that comes back to its start.
class Move {
public:
    constexpr Move() = default;

    [[nodiscard]] static constexpr Move place(Point to) { return jump(to, to, to); }
    [[nodiscard]] static constexpr Move slide(Point from, Point to) { return jump(from, from, to); }

    /// A slide, if `prey` is `from`.
    [[nodiscard]] static constexpr Move jump(Point from, Point prey, Point to) {
        Move move;
        move.taken_ = PointSet::of(prey) - PointSet::of(from);
        move.stops_ = PointSet::of(from) | PointSet::of(to);
        move.from_ = static_cast<std::uint8_t>(from);
        move.prey_ = static_cast<std::uint8_t>(prey);
        move.to_ = static_cast<std::uint8_t>(to);
        return move;
    }

    /// This capture, and then one more jump.
    [[nodiscard]] constexpr Move then(Point prey, Point to) const {
        Move move = *this;
        move.taken_ |= PointSet::of(prey);
        move.stops_ |= PointSet::of(to);
        move.to_ = static_cast<std::uint8_t>(to);
        return move;
    }

    [[nodiscard]] constexpr Point from() const { return from_; }
    [[nodiscard]] constexpr Point to() const { return to_; }

    /// The point of the first goat taken; `from` if there is none.
    [[nodiscard]] constexpr Point prey() const { return prey_; }

    /// The points that lose a goat.
    [[nodiscard]] constexpr PointSet taken() const { return taken_; }

    /// Every point that the piece stands on. `routeOf` puts them in order.
    [[nodiscard]] constexpr PointSet stops() const { return stops_; }

    [[nodiscard]] constexpr bool isPlacement() const { return from_ == to_ && !isCapture(); }
    [[nodiscard]] constexpr bool isCapture() const { return taken_.any(); }
    [[nodiscard]] constexpr bool isChain() const { return taken_.size() > 1; }

    /// Tells apart the moves of one position, but for a few chains. It is 0 only for no move.
    [[nodiscard]] constexpr std::uint16_t tag() const {
        const std::uint64_t ofTaken = taken_.bits() * 0x9e3779b97f4a7c15 >> 61;
        return static_cast<std::uint16_t>(stops_.any() ? 1U << 15 | ofTaken << 12 | from() << 6 | to() : 0);
    }

    explicit constexpr operator bool() const { return stops_.any(); }
    constexpr bool operator==(const Move&) const = default;

private:
    PointSet taken_;
    PointSet stops_;
    std::uint8_t from_ = 0;
    std::uint8_t prey_ = 0;
    std::uint8_t to_ = 0;
};

/// A `Move` that is no chain, among 32 points.
///
///     bit   15    14..10   9..5   4..0
///           set   prey     from   to
class NarrowMove {
public:
    NarrowMove() = default;
    explicit constexpr NarrowMove(Move move) : NarrowMove(jump(move.from(), move.prey(), move.to())) {}
    explicit constexpr operator Move() const { return Move::jump(from(), prey(), to()); }

    [[nodiscard]] static constexpr NarrowMove place(Point to) { return jump(to, to, to); }
    [[nodiscard]] static constexpr NarrowMove jump(Point from, Point prey, Point to) {
        return fromTag(static_cast<std::uint16_t>(1U << 15 | prey << 10 | from << 5 | to));
    }
    [[nodiscard]] static constexpr NarrowMove fromTag(std::uint16_t tag) {
        NarrowMove move{};
        move.bits_ = tag;
        return move;
    }

    [[nodiscard]] constexpr Point to() const { return bits_ & 31U; }
    [[nodiscard]] constexpr Point from() const { return bits_ >> 5U & 31U; }
    [[nodiscard]] constexpr Point prey() const { return bits_ >> 10U & 31U; }
    [[nodiscard]] constexpr bool isPlacement() const { return from() == to(); }
    [[nodiscard]] constexpr bool isCapture() const { return prey() != from(); }
    [[nodiscard]] constexpr std::uint16_t tag() const { return bits_; }

    explicit constexpr operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const NarrowMove&) const = default;

private:
    std::uint16_t bits_;
};

template <typename Set>
using MoveOn = std::conditional_t<isNarrow<Set>, NarrowMove, Move>;

} // namespace bagh
