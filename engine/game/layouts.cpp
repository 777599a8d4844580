#include "engine/game/layouts.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr auto pascal = [] {
    std::array<std::array<std::uint64_t, maxPoints + 1>, maxPoints + 1> rows{};
    for (std::size_t n = 0; n <= maxPoints; ++n) {
        rows[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k)
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    }
    return rows;
}();

constexpr std::uint32_t maxSymmetries = 8;

/// The set's place among those of its size, in rising order.
std::size_t rank(NarrowSet set) {
    std::size_t place = 0;
    std::size_t seen = 0;
    for (const Point point : set)
        place += static_cast<std::size_t>(pascal[point][++seen]);
    return place;
}

} // namespace

std::uint64_t binomial(int n, int k) {
    return k < 0 || k > n ? 0 : pascal[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
}

Layouts::Layouts(const NarrowBoard& board, int tigers) : symmetries_(board.symmetries()) {
    for (std::uint64_t bits = (std::uint64_t{1} << tigers) - 1; bits >> board.size() == 0;
         bits = nextCombination(bits)) {
        const NarrowSet set(static_cast<std::uint32_t>(bits));
        const auto least =
            std::ranges::min_element(symmetries_, {}, [&](const NarrowMap& map) { return map(set).bits(); });
        if (least == symmetries_.begin()) {
            matches_.push_back(maxSymmetries * static_cast<std::uint32_t>(layouts_.size()));
            layouts_.push_back(set.bits());
        } else {
            matches_.push_back(matches_[rank((*least)(set))] + static_cast<std::uint32_t>(least - symmetries_.begin()));
        }
        if (set.empty()) break;
    }
}

Layouts::Match Layouts::find(NarrowSet tigers) const {
    const std::uint32_t match = matches_[rank(tigers)];
    return {match / maxSymmetries, symmetries_[match % maxSymmetries]};
}

std::vector<const NarrowMap*> Layouts::stabilizers(std::size_t layout) const {
    std::vector<const NarrowMap*> keeping;
    for (const NarrowMap& symmetry : symmetries_)
        if (symmetry((*this)[layout]) == (*this)[layout]) keeping.push_back(&symmetry);
    return keeping;
}

} // namespace bagh
