#pragma once

#include <bit>
#include <cstdint>

namespace bagh {

/// A point's number: its place in the order that a FEN lists them.
using Point = unsigned;

inline constexpr Point maxPoints = 32;

/// A set of points, one bit each. On the square board and on the large triangle:
///
///      0  1  2  3  4                0
///      5  6  7  8  9        1  2  3  4  5  6
///     10 11 12 13 14        7  8  9 10 11 12
///     15 16 17 18 19       13 14 15 16 17 18
///     20 21 22 23 24          19 20 21 22
class PointSet {
public:
    constexpr PointSet() = default;
    explicit constexpr PointSet(std::uint32_t bits) : bits_(bits) {}

    [[nodiscard]] static constexpr PointSet of(Point point) { return PointSet(std::uint32_t{1} << point); }

    /// The points numbered below `count`.
    [[nodiscard]] static constexpr PointSet below(unsigned count) {
        return PointSet(static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1));
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool contains(Point point) const { return (bits_ >> point & 1) != 0; }

    /// The lowest-numbered point of a set that is not empty.
    [[nodiscard]] constexpr Point first() const { return static_cast<Point>(std::countr_zero(bits_)); }

    /// The set with `steps` added to every number, modulo 32.
    [[nodiscard]] constexpr PointSet shifted(int steps) const { return PointSet(std::rotl(bits_, steps)); }

    constexpr PointSet operator|(PointSet other) const { return PointSet(bits_ | other.bits_); }
    constexpr PointSet operator&(PointSet other) const { return PointSet(bits_ & other.bits_); }
    constexpr PointSet operator^(PointSet other) const { return PointSet(bits_ ^ other.bits_); }
    constexpr PointSet operator-(PointSet other) const { return PointSet(bits_ & ~other.bits_); }
    constexpr PointSet& operator|=(PointSet other) { return *this = *this | other; }
    constexpr PointSet& operator&=(PointSet other) { return *this = *this & other; }
    constexpr PointSet& operator^=(PointSet other) { return *this = *this ^ other; }
    constexpr PointSet& operator-=(PointSet other) { return *this = *this - other; }
    constexpr bool operator==(const PointSet&) const = default;

    /// Visits the points in rising order.
    struct Iterator {
        std::uint32_t rest;

        constexpr Point operator*() const { return PointSet(rest).first(); }
        constexpr void operator++() { rest &= rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {0}; }

private:
    std::uint32_t bits_ = 0;
};

} // namespace bagh
