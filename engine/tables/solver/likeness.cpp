#include "engine/tables/solver/likeness.hpp"

#include <numeric>

namespace bagh {
namespace {

constexpr std::size_t mostSamples = 256;

/// By slot: the bits of a word whose index has it empty.
constexpr std::array<std::uint64_t, Cube::wordSlots> whereEmpty{0x5555555555555555, 0x3333333333333333,
                                                                0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                                0x0000ffff0000ffff, 0x00000000ffffffff};

/// The same word of both planes.
struct Pair {
    std::uint64_t wins;
    std::uint64_t holds;

    Pair operator<<(unsigned bits) const { return {wins << bits, holds << bits}; }
    Pair operator>>(unsigned bits) const { return {wins >> bits, holds >> bits}; }

    [[nodiscard]] std::uint32_t differences(Pair other, std::uint64_t among) const {
        return static_cast<std::uint32_t>(std::popcount(((wins ^ other.wins) | (holds ^ other.holds)) & among));
    }
};

} // namespace

void Likeness::observe(Cube cube, GoatCounts counts, Random random) {
    for (std::uint32_t& count : changes_)
        count /= 2;
    if (slots_ <= Cube::wordSlots) return;
    const std::uint32_t wordCount = 1U << (slots_ - Cube::wordSlots);
    const std::size_t wanted = std::min<std::size_t>(mostSamples, wordCount);
    for (std::size_t taken = 0, tries = 0; taken < wanted && tries < 16 * wanted; ++tries) {
        const auto index = static_cast<std::uint32_t>(random.next() & (wordCount - 1)) << Cube::wordSlots;
        const std::uint64_t live =
            Cube::countMask(counts.least - std::popcount(index), counts.most - std::popcount(index));
        if (live == 0) continue;
        observeWord(cube.words().data(), index, live);
        ++taken;
    }
}

void Likeness::observeWord(const std::uint64_t* words, std::uint32_t index, std::uint64_t live) {
    const auto at = [&](std::uint32_t other) {
        return Pair{words[Cube::wordOf(other)], words[Cube::wordOf(other) + Cube::planeStride]};
    };
    const Slot slots = slots_;
    const Pair own = at(index);
    for (Slot high = 1; high < Cube::wordSlots; ++high)
        for (Slot low = 0; low < high; ++low)
            changes_[cell(low, high, slots)] +=
                2 * own.differences(own >> ((1U << high) - (1U << low)), live & ~whereEmpty[low] & whereEmpty[high]);
    for (Slot high = Cube::wordSlots; high < slots; ++high) {
        const bool full = (index >> high & 1) != 0;
        const Pair flipped = at(index ^ 1U << high);
        for (Slot low = 0; low < Cube::wordSlots; ++low)
            changes_[cell(low, high, slots)] += full ? own.differences(flipped >> (1U << low), live & whereEmpty[low])
                                                     : own.differences(flipped << (1U << low), live & ~whereEmpty[low]);
        const NarrowSet outerBelow = NarrowSet::below(high) - NarrowSet::below(Cube::wordSlots);
        for (const Slot low : (outerBelow & NarrowSet(full ? ~index : index)))
            changes_[cell(low, high, slots)] += own.differences(at(index ^ 1U << high ^ 1U << low), live);
    }
}

std::vector<Slot> Likeness::chain() const {
    std::vector<Slot> slots(slots_);
    std::iota(slots.begin(), slots.end(), 0U);
    if (slots_ < 2) return slots;

    std::pair<Slot, Slot> closest{0, 1};
    for (Slot high = 1; high < slots_; ++high)
        for (Slot low = 0; low < high; ++low)
            if (changes(low, high) < changes(closest.first, closest.second)) closest = {low, high};
    std::swap(slots[0], slots[closest.first]);

    // Each next slot is the most like those before it, of which each counts twice as much as the one before.
    std::array<std::uint64_t, NarrowSet::capacity> distance{};
    for (auto next = slots.begin() + 1; next != slots.end(); ++next) {
        for (const Slot slot : std::span(next, slots.end()))
            distance[slot] = (distance[slot] / 2) + changes(slot, next[-1]);
        std::iter_swap(next, std::ranges::min_element(next, slots.end(), {}, [&](Slot s) { return distance[s]; }));
    }
    return slots;
}

} // namespace bagh
