#pragma once

#include "engine/game/rules.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace bagh {

/// A bit of a goat index. With the tigers fixed, each other point has a slot, and the goats' places are one number.
using Slot = unsigned;

[[nodiscard]] inline Slot slotCount(const Rules& rules) {
    return rules.board().size() - static_cast<Slot>(rules.tigers());
}

/// A range of numbers of goats on the board, both ends included. It may be empty.
struct GoatCounts {
    int least = 0;
    int most = 0;

    [[nodiscard]] constexpr bool contains(int count) const { return least <= count && count <= most; }

    /// Whether `fixed` goats, and up to `free` more, can make one of these counts.
    [[nodiscard]] constexpr bool reachable(int fixed, int free) const { return fixed <= most && fixed + free >= least; }
};

/// The goats on the board in a game that the tigers have not yet won by captures.
[[nodiscard]] inline GoatCounts liveCounts(const Rules& rules, int hand) {
    const int placed = rules.goats() - hand;
    return {std::max(placed - rules.captures() + 1, 0), std::min(placed, static_cast<int>(slotCount(rules)))};
}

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

    [[nodiscard]] std::uint32_t index(NarrowSet goats) const { return translate(goats.bits(), slots_); }
    [[nodiscard]] NarrowSet goats(std::uint32_t index) const { return NarrowSet(translate(index, points_)); }

    /// A quicker `index`, for 4 KiB. `free` is the points that have slots.
    [[nodiscard]] NarrowMap indexer(NarrowSet free) const {
        std::array<NarrowSet, NarrowSet::capacity> images{};
        for (const Point each : free)
            images[each] = NarrowSet::of(slot(each));
        return NarrowMap(images);
    }

private:
    using Table = std::array<std::uint8_t, NarrowSet::capacity>;

    static std::uint32_t translate(std::uint32_t bits, const Table& table) {
        std::uint32_t translated = 0;
        for (const unsigned bit : NarrowSet(bits))
            translated |= std::uint32_t{1} << table[bit];
        return translated;
    }

    Table slots_{};
    Table points_{};
};

} // namespace bagh
