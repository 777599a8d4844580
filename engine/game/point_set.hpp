#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace bagh {

/// A point's number: its place in the order that a FEN lists them.
using Point = unsigned;

/// A set of points, one bit each. On the square board and on the large triangle:
///
///      0  1  2  3  4                0
///      5  6  7  8  9        1  2  3  4  5  6
///     10 11 12 13 14        7  8  9 10 11 12
///     15 16 17 18 19       13 14 15 16 17 18
///     20 21 22 23 24          19 20 21 22
template <typename Word>
class PointBits {
public:
    static constexpr Point capacity = std::numeric_limits<Word>::digits;

    constexpr PointBits() = default;
    explicit constexpr PointBits(Word bits) : bits_(bits) {}

    /// To a narrower set, the points must fit.
    template <typename Other>
    explicit(sizeof(Other) > sizeof(Word)) constexpr PointBits(PointBits<Other> other)
        : bits_(static_cast<Word>(other.bits())) {}

    [[nodiscard]] static constexpr PointBits of(Point point) { return PointBits(Word{1} << point); }

    /// The points numbered below `count`.
    [[nodiscard]] static constexpr PointBits below(unsigned count) {
        return PointBits(count < capacity ? (Word{1} << count) - 1 : ~Word{0});
    }

    [[nodiscard]] constexpr Word bits() const { return bits_; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool contains(Point point) const { return (bits_ >> point & 1) != 0; }

    /// The lowest-numbered point of a set that is not empty.
    [[nodiscard]] constexpr Point first() const { return static_cast<Point>(std::countr_zero(bits_)); }

    /// The set with `steps` added to every number, modulo the `capacity`.
    [[nodiscard]] constexpr PointBits shifted(int steps) const { return PointBits(std::rotl(bits_, steps)); }

    constexpr PointBits operator|(PointBits other) const { return PointBits(bits_ | other.bits_); }
    constexpr PointBits operator&(PointBits other) const { return PointBits(bits_ & other.bits_); }
    constexpr PointBits operator^(PointBits other) const { return PointBits(bits_ ^ other.bits_); }
    constexpr PointBits operator-(PointBits other) const { return PointBits(bits_ & ~other.bits_); }
    constexpr PointBits& operator|=(PointBits other) { return *this = *this | other; }
    constexpr PointBits& operator&=(PointBits other) { return *this = *this & other; }
    constexpr PointBits& operator^=(PointBits other) { return *this = *this ^ other; }
    constexpr PointBits& operator-=(PointBits other) { return *this = *this - other; }
    constexpr bool operator==(const PointBits&) const = default;

    /// Visits the points in rising order.
    struct Iterator {
        Word rest;

        constexpr Point operator*() const { return PointBits(rest).first(); }
        constexpr void operator++() { rest &= rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {0}; }

private:
    Word bits_ = 0;
};

using PointSet = PointBits<std::uint64_t>;

/// The rules are written once, for either type of set. Their narrow form is for work that must be quick, and holds
/// only up to 32 points, single jumps, no stack and no tiger in hand.
using NarrowSet = PointBits<std::uint32_t>;

template <typename Set>
inline constexpr bool isNarrow = std::is_same_v<Set, NarrowSet>;

inline constexpr Point maxPoints = PointSet::capacity;

} // namespace bagh
