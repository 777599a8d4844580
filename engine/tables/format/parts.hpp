#pragma once

#include "engine/game/layouts.hpp"
#include "engine/tables/cube.hpp"

namespace bagh {

/// How the goat indexes of one hand fall into parts, which are coded one by one. The indexes of a part have the same
/// number of goats and the same high slots, and are ranked in rising order.
class Parts {
public:
    static constexpr Slot maxLowSlots = 15;

    Parts(const Rules& rules, int hand);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] Slot lowSlots() const { return lowSlots_; }

    /// The index that has the part's high slots, and no goat in the low ones.
    [[nodiscard]] std::uint32_t corner(std::size_t part) const {
        return static_cast<std::uint32_t>(part / width_) << lowSlots_;
    }

    /// The goats in the low slots. For a part with no indexes, it is a number that does not fit there.
    [[nodiscard]] int lowGoats(std::size_t part) const { return goats(part) - std::popcount(corner(part)); }

    [[nodiscard]] std::size_t size(std::size_t part) const {
        return binomial(static_cast<int>(lowSlots_), lowGoats(part));
    }

    [[nodiscard]] int capturesNeeded(std::size_t part) const { return goats(part) - goatsWhenLost_; }

    /// `index` must hold one of the hand's live counts.
    [[nodiscard]] std::size_t partOf(std::uint32_t index) const {
        return ((index >> lowSlots_) * width_) + static_cast<std::size_t>(std::popcount(index) - leastGoats_);
    }

    [[nodiscard]] std::size_t rankOf(std::uint32_t index) const { return ranks_[index & ((1U << lowSlots_) - 1)]; }

private:
    [[nodiscard]] int goats(std::size_t part) const { return leastGoats_ + static_cast<int>(part % width_); }

    Slot lowSlots_;
    int leastGoats_;
    int goatsWhenLost_;
    std::size_t width_; ///< the live counts
    std::size_t count_;
    std::span<const std::uint16_t> ranks_;
};

} // namespace bagh
