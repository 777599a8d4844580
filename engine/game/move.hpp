#pragma once

#include "engine/game/point_set.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace bagh {

/// A placement, a slide or a jump. `Move{}` is no move.
///
///     bit   15    14..10   9..5   4..0
///           set   prey     from   to
///
/// A placement has `from` equal to `to`, and a move that captures nothing has `prey` equal to `from`.
class Move {
public:
    Move() = default;

    [[nodiscard]] static constexpr Move place(Point to) { return jump(to, to, to); }
    [[nodiscard]] static constexpr Move slide(Point from, Point to) { return jump(from, from, to); }
    [[nodiscard]] static constexpr Move jump(Point from, Point prey, Point to) {
        return fromBits(static_cast<std::uint16_t>(1U << 15 | prey << 10 | from << 5 | to));
    }
    [[nodiscard]] static constexpr Move fromBits(std::uint16_t bits) {
        Move move{};
        move.bits_ = bits;
        return move;
    }

    [[nodiscard]] constexpr Point to() const { return bits_ & 31U; }
    [[nodiscard]] constexpr Point from() const { return bits_ >> 5U & 31U; }
    [[nodiscard]] constexpr Point prey() const { return bits_ >> 10U & 31U; }
    [[nodiscard]] constexpr bool isPlacement() const { return from() == to(); }
    [[nodiscard]] constexpr bool isCapture() const { return prey() != from(); }
    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }

    /// A number below `routeCount` that tells apart the moves of one side on one board.
    [[nodiscard]] constexpr std::size_t route() const { return bits_ % routeCount; }
    static constexpr std::size_t routeCount = std::size_t{maxPoints} * maxPoints;

    explicit constexpr operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

/// The moves of one position, with no allocation.
class MoveList { // NOLINT(cppcoreguidelines-pro-type-member-init): clearing the array would slow every node
public:
    /// A move pairs a piece with an empty point, and 32 points give at most 16 times 16 pairs.
    static constexpr std::size_t capacity = 256;

    void push(Move move) { moves_[size_++] = move; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Move move) const { return std::ranges::find(begin(), end(), move) != end(); }

    Move& operator[](std::size_t index) { return moves_[index]; }
    Move operator[](std::size_t index) const { return moves_[index]; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

private:
    std::array<Move, capacity> moves_;
    std::size_t size_ = 0;
};

} // namespace bagh
