#pragma once

#include "engine/tables/solver/layered/lanes.hpp"
#include "engine/tables/solver/layered/score.hpp"

#include <array>
#include <bit>
#include <span>

namespace bagh::layered {

/// Some bits of one lane's word. It has no padding, since there can be one for each set of goats.
template <typename Word>
struct LaneBits {
    Lane lane;
    std::array<Lane, sizeof(Word) / sizeof(Lane)> halves;

    [[nodiscard]] static LaneBits of(std::size_t lane, Word bits) {
        return {static_cast<Lane>(lane), std::bit_cast<decltype(halves)>(bits)};
    }
    [[nodiscard]] Word bits() const { return std::bit_cast<Word>(halves); }
};

/// Loops over the lanes of a row, padding included.
template <typename Word>
struct Kernels {
    /// Those with the widest vectors that the machine has.
    [[nodiscard]] static Kernels best();

    /// Makes each score at least the other's.
    void (*raise)(std::span<Score> scores, const Score* others);

    /// Keeps only the bits of `words` that all the `others` have too.
    void (*meet)(std::span<Word> words, std::span<const Word* const> others);

    /// Lists the bits of `words` that are not `settled`, and gives the length of the list.
    std::size_t (*listOpen)(std::span<const Word> words, const Word* settled, LaneBits<Word>* list);

    /// Sets `bit` in each lane whose score is `due`, which is not a draw. Of the scores with that verdict and more
    /// plies, it gives the one with the fewest, or 0 if there is none.
    Score (*markDue)(std::span<const Score> scores, Score due, Word bit, Word* words);

    /// Raises the score to a draw in each lane where `bit` of `lost` is clear.
    void (*raiseToDraw)(std::span<Score> scores, Word bit, const Word* lost);
};

template <>
Kernels<std::uint32_t> Kernels<std::uint32_t>::best();
template <>
Kernels<std::uint64_t> Kernels<std::uint64_t>::best();

} // namespace bagh::layered
