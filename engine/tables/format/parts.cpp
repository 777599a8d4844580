#include "engine/tables/format/parts.hpp"

namespace bagh {
namespace {

/// Each number's place among those with as many bits set.
std::span<const std::uint16_t> ranks() {
    static const auto table = [] {
        std::vector<std::uint16_t> made(std::size_t{1} << Parts::maxLowSlots);
        std::array<std::uint16_t, Parts::maxLowSlots + 1> seen{};
        for (std::size_t bits = 0; bits < made.size(); ++bits)
            made[bits] = seen[static_cast<std::size_t>(std::popcount(bits))]++;
        return made;
    }();
    return table;
}

} // namespace

Parts::Parts(const Rules& rules, int hand)
    : lowSlots_(std::clamp(slotCount(rules), Cube::wordSlots, maxLowSlots)), leastGoats_(liveCounts(rules, hand).least),
      goatsWhenLost_(rules.goats() - hand - rules.captures()),
      width_(static_cast<std::size_t>(std::max(liveCounts(rules, hand).most - leastGoats_ + 1, 0))),
      count_(width_ << (std::max(slotCount(rules), lowSlots_) - lowSlots_)), ranks_(ranks()) {}

} // namespace bagh
