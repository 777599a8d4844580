#pragma once

#include "engine/system/memory.hpp"
#include "engine/tables/slots.hpp"
#include "engine/tables/value.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace bagh {

/// The values of one tiger layout for one side to move and one hand: two bits for every goat index, in two planes,
/// "the tigers win" and "the tigers do not lose". The number of goats on the board tells the captures, so one cube
/// holds every capture count. Bits of counts that cannot occur hold anything.
///
/// The planes alternate every 512 bits, so the bit of goat index i lies at
///
///     word = | slots 9 and up | plane | slots 8..6 |     bit = | slots 5..0 |
class Cube {
public:
    static constexpr Slot wordSlots = 6;
    static constexpr Slot runSlots = 9;
    static constexpr std::size_t planeStride = 8;

    /// Smaller boards are padded with slots that no goat takes.
    static constexpr Slot minSlots = runSlots + 1;

    [[nodiscard]] static constexpr std::size_t wordCount(Slot slots) {
        return std::size_t{2} << (std::max(slots, minSlots) - wordSlots);
    }

    /// How far apart in words two indexes lie that differ only in `slot`, which is `wordSlots` or more.
    [[nodiscard]] static constexpr std::size_t stride(Slot slot) {
        return std::size_t{1} << (slot - wordSlots + (slot >= runSlots ? 1 : 0));
    }

    /// The word of the first plane that holds `index`.
    [[nodiscard]] static constexpr std::size_t wordOf(std::uint32_t index) {
        return (std::size_t{index >> runSlots} * 2 * planeStride) + ((index >> wordSlots) % planeStride);
    }

    /// The first index in a word of the first plane.
    [[nodiscard]] static constexpr std::uint32_t indexOf(std::size_t word) {
        return static_cast<std::uint32_t>(word / (2 * planeStride) << runSlots | word % planeStride << wordSlots);
    }

    /// The bits of a word whose index has from `least` to `most` goats in the word's own slots.
    [[nodiscard]] static constexpr std::uint64_t countMask(int least, int most);

    explicit Cube(std::span<std::uint64_t> words) : words_(words) {}

    [[nodiscard]] std::span<std::uint64_t> words() const { return words_; }

    /// Padding included.
    [[nodiscard]] Slot slots() const { return static_cast<Slot>(std::countr_zero(words_.size())) - 1 + wordSlots; }

    [[nodiscard]] Verdict forTigers(std::uint32_t index) const {
        const std::size_t word = wordOf(index);
        return static_cast<Verdict>((words_[word] >> index % 64 & 1) + (words_[word + planeStride] >> index % 64 & 1));
    }

    /// Settles an index that stands at a draw.
    void settle(std::uint32_t index, Verdict decided) const {
        const std::uint64_t bit = std::uint64_t{1} << index % 64;
        if (decided == Verdict::win) words_[wordOf(index)] |= bit;
        if (decided == Verdict::loss) words_[wordOf(index) + planeStride] &= ~bit;
    }

private:
    /// Entry n: the bits whose number has fewer than n bits set.
    static constexpr auto fewerThan = [] {
        std::array<std::uint64_t, wordSlots + 2> masks{};
        for (unsigned bit = 0; bit < 64; ++bit)
            for (auto n = static_cast<std::size_t>(std::popcount(bit)) + 1; n < masks.size(); ++n)
                masks[n] |= std::uint64_t{1} << bit;
        return masks;
    }();

    std::span<std::uint64_t> words_;
};

constexpr std::uint64_t Cube::countMask(int least, int most) {
    const auto fewer = [](int n) { return fewerThan[static_cast<std::size_t>(std::clamp<int>(n, 0, wordSlots + 1))]; };
    return fewer(most + 1) & ~fewer(least);
}

/// Calls `visit(word, bits)` for each word of a first plane with bits that stand for one of the `counts` of goats in
/// the lowest `slots` slots.
template <typename Visit>
void forEachWord(Slot slots, GoatCounts counts, Visit visit) {
    const std::uint64_t unpadded = ~std::uint64_t{0} >> (64 - (1U << std::min(slots, Cube::wordSlots)));
    for (std::uint32_t index = 0; index >> slots == 0; index += 64) {
        const int outer = std::popcount(index);
        const std::uint64_t bits = Cube::countMask(counts.least - outer, counts.most - outer) & unpadded;
        if (bits != 0) visit(Cube::wordOf(index), bits);
    }
}

/// Cubes of one size, side by side.
class CubeArray {
public:
    CubeArray(std::size_t count, Slot slots)
        : cubeWords_(Cube::wordCount(slots)), pages_(count * cubeWords_ * sizeof(std::uint64_t)) {}

    [[nodiscard]] Cube operator[](std::size_t i) const {
        return Cube(pages_.as<std::uint64_t>().subspan(i * cubeWords_, cubeWords_));
    }

private:
    std::size_t cubeWords_;
    Pages pages_;
};

} // namespace bagh
