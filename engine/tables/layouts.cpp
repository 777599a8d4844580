#include "engine/tables/layouts.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr auto pascal = [] {
    std::array<std::array<std::uint32_t, maxPoints + 1>, maxPoints + 1> rows{};
    for (std::size_t n = 0; n <= maxPoints; ++n) {
        rows[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k)
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    }
    return rows;
}();

const PointMap& leastImage(std::span<const PointMap> symmetries, PointSet tigers) {
    return *std::ranges::min_element(symmetries, {}, [&](const PointMap& map) { return map(tigers).bits(); });
}

} // namespace

std::uint64_t binomial(int n, int k) {
    return k < 0 || k > n ? 0 : pascal[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
}

Layouts::Layouts(const Board& board, int tigers) : symmetries_(board.symmetries()) {
    for (std::uint64_t bits = (std::uint64_t{1} << tigers) - 1; bits >> board.size() == 0;
         bits = nextCombination(bits)) {
        const PointSet layout(static_cast<std::uint32_t>(bits));
        if (leastImage(symmetries_, layout)(layout) == layout) layouts_.push_back(layout.bits());
    }
}

Layouts::Match Layouts::find(PointSet tigers) const {
    const PointMap& symmetry = leastImage(symmetries_, tigers);
    const auto found = std::ranges::lower_bound(layouts_, symmetry(tigers).bits());
    return {static_cast<std::size_t>(found - layouts_.begin()), symmetry};
}

std::vector<const PointMap*> Layouts::stabilizers(std::size_t layout) const {
    std::vector<const PointMap*> keeping;
    for (const PointMap& symmetry : symmetries_)
        if (symmetry((*this)[layout]) == (*this)[layout]) keeping.push_back(&symmetry);
    return keeping;
}

} // namespace bagh
