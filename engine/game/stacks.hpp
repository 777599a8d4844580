#pragma once

#include "engine/game/point_set.hpp"

#include <bit>
#include <cstdint>

namespace bagh {

/// The goats that lie under others: up to 63.
///
/// Each has a bit. Their stacks follow each other from the lowest bit up, in the order of the points, and the last
/// bit of each is set. So stacks of 5, 2 and 3 goats are `10 1 1000`.
class Stacks {
public:
    /// Those with two goats or more.
    [[nodiscard]] constexpr PointSet points() const { return points_; }
    [[nodiscard]] constexpr int buried() const { return static_cast<int>(std::bit_width(bits_)); }

    [[nodiscard]] constexpr int buriedOn(Point point) const {
        return points_.contains(point) ? std::countr_zero(bits_ >> firstBit(point)) + 1 : 0;
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    /// Puts `count` goats under the one on a point that has no stack yet.
    constexpr void bury(Point point, int count) {
        if (count == 0) return;
        const int first = firstBit(point);
        const std::uint64_t above = bits_ >> first;
        bits_ = bitsBelow(first) | (above << count | std::uint64_t{1} << (count - 1)) << first;
        points_ |= PointSet::of(point);
    }

    /// Takes the top goat off each of these points, and gives those that are left empty.
    constexpr PointSet takeFrom(PointSet taken) {
        const PointSet emptied = taken - points_;
        for (const Point point : (taken & points_)) {
            const int first = firstBit(point);
            if ((bits_ >> first & 1) != 0) points_ -= PointSet::of(point);
            bits_ = bitsBelow(first) | bits_ >> first >> 1 << first;
        }
        return emptied;
    }

    constexpr bool operator==(const Stacks&) const = default;

private:
    [[nodiscard]] constexpr std::uint64_t bitsBelow(int bit) const { return bits_ & ((std::uint64_t{1} << bit) - 1); }

    [[nodiscard]] constexpr int firstBit(Point point) const {
        int first = 0;
        for (int earlier = (points_ & PointSet::below(point)).size(); earlier > 0; --earlier)
            first += std::countr_zero(bits_ >> first) + 1;
        return first;
    }

    PointSet points_;
    std::uint64_t bits_ = 0;
};

/// What a narrow position has in their place.
struct NoStacks {
    [[nodiscard]] static constexpr NarrowSet points() { return {}; }
    [[nodiscard]] static constexpr int buried() { return 0; }
    static constexpr NarrowSet takeFrom(NarrowSet taken) { return taken; }
    constexpr bool operator==(const NoStacks&) const = default;
};

} // namespace bagh
