#pragma once

#include "engine/support/random.hpp"
#include "engine/tables/cube.hpp"

#include <vector>

namespace bagh {

/// For each two slots of one layout, how often moving a goat between them changes the verdict. The codec predicts from
/// such moves between nearby slots, so slots that are alike should stand together.
class Likeness {
public:
    explicit Likeness(Slot slots) : slots_(slots), changes_(std::size_t{slots} * slots) {}

    /// Samples a cube. Earlier samples, of the hands before, count for less from now on.
    void observe(Cube cube, GoatCounts counts, Random random);

    /// All slots, in a chain that starts with the two most alike.
    [[nodiscard]] std::vector<Slot> chain() const;

private:
    void observeWord(const std::uint64_t* words, std::uint32_t index, std::uint64_t live);

    [[nodiscard]] static std::size_t cell(Slot low, Slot high, Slot slots) { return (std::size_t{low} * slots) + high; }
    [[nodiscard]] std::uint32_t changes(Slot a, Slot b) const {
        return changes_[cell(std::min(a, b), std::max(a, b), slots_)];
    }

    Slot slots_;
    std::vector<std::uint32_t> changes_;
};

} // namespace bagh
