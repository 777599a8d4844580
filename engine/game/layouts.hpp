#pragma once

#include "engine/game/board.hpp"

#include <cstdint>
#include <vector>

namespace bagh {

/// The number of ways to choose `k` of `n` things, for `n` up to 64; 0 if `k` is out of range.
[[nodiscard]] std::uint64_t binomial(int n, int k);

/// The next larger number with as many bits set; `bits` must not be 0.
[[nodiscard]] constexpr std::uint64_t nextCombination(std::uint64_t bits) {
    const std::uint64_t carried = bits + (bits & -bits);
    return carried | ((bits ^ carried) >> 2 >> std::countr_zero(bits));
}

/// The ways to stand the tigers on a board, one for each set of mirror images: the one that is the least number.
class Layouts {
public:
    struct Match {
        std::size_t layout;
        const NarrowMap& symmetry; ///< carries the tigers onto that layout
    };

    Layouts(const NarrowBoard& board, int tigers);

    [[nodiscard]] std::size_t size() const { return layouts_.size(); }
    [[nodiscard]] NarrowSet operator[](std::size_t layout) const { return NarrowSet(layouts_[layout]); }

    /// Of several symmetries that fit, it takes the first.
    [[nodiscard]] Match find(NarrowSet tigers) const;

    /// The symmetries that leave a layout as it is, the identity first.
    [[nodiscard]] std::vector<const NarrowMap*> stabilizers(std::size_t layout) const;

private:
    std::span<const NarrowMap> symmetries_;
    std::vector<std::uint32_t> layouts_; ///< rising
    std::vector<std::uint32_t> matches_; ///< for every set of tigers, rising: 8 times its layout, and its symmetry
};

} // namespace bagh
