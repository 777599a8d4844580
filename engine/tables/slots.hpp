#pragma once

#include "engine/game/point_set.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace bagh {

/// A bit of a goat index. With the tigers fixed, each other point has a slot, and the goats' places are one number.
using Slot = unsigned;

/// Which slot each point that is free of tigers has.
class SlotOrder {
public:
    SlotOrder() = default;

    /// `points` lists them from slot 0 up.
    explicit SlotOrder(std::span<const Point> points) {
        for (Slot slot = 0; slot < points.size(); ++slot) {
            points_[slot] = static_cast<std::uint8_t>(points[slot]);
            slots_[points[slot]] = static_cast<std::uint8_t>(slot);
        }
    }

    [[nodiscard]] Slot slot(Point point) const { return slots_[point]; }
    [[nodiscard]] Point point(Slot slot) const { return points_[slot]; }

    [[nodiscard]] std::uint32_t index(PointSet goats) const { return translate(goats.bits(), slots_); }
    [[nodiscard]] PointSet goats(std::uint32_t index) const { return PointSet(translate(index, points_)); }

private:
    using Table = std::array<std::uint8_t, maxPoints>;

    static std::uint32_t translate(std::uint32_t bits, const Table& table) {
        std::uint32_t translated = 0;
        for (const unsigned bit : PointSet(bits))
            translated |= std::uint32_t{1} << table[bit];
        return translated;
    }

    Table slots_{};
    Table points_{};
};

} // namespace bagh
