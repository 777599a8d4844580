#include "engine/tables/solver/layered/tiger_bits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace bagh::layered {

TigerBits::TigerBits(const Split& split) : points_(split.rules().board().points()), words_(1) {
    const std::vector<PointSet> all = subsetsOf(points_, split.rules().tigers());
    byRank_.resize(all.size());
    for (const PointSet tigers : all) {
        std::set<std::uint64_t> images;
        for (const PointMap<PointSet>& symmetry : split.symmetries())
            images.insert(symmetry(tigers).bits());
        if (*images.begin() != tigers.bits()) continue;
        if (words_.back().tigers.size() + images.size() > perWord) words_.emplace_back();
        std::vector<PointSet>& word = words_.back().tigers;
        for (const std::uint64_t image : images) {
            byRank_[rankAmong(PointSet(image), points_)] = {PointSet(image), static_cast<std::uint32_t>(words() - 1),
                                                            static_cast<std::uint32_t>(word.size())};
            word.emplace_back(image);
        }
    }
    for (Word& word : words_) {
        word.used = PointSet::below(static_cast<unsigned>(word.tigers.size()));
        std::array<PointSet, maxPoints> bitsByPoint{};
        for (const unsigned bit : word.used)
            for (const Point point : word.tigers[bit])
                bitsByPoint[point] |= PointSet::of(bit);
        word.standingOn = PointMap<PointSet>(bitsByPoint);
    }
    layouts_ = byRank_;
    std::ranges::sort(layouts_, {}, [&](const Layout& layout) {
        const PointSet low = layout.tigers & split.low();
        return std::tuple(low.size(), (layout.tigers - low).bits(), low.bits());
    });
}

std::size_t TigerBits::placeBeside(PointSet goats, std::size_t word, unsigned bit) const {
    int place = std::popcount(beside(goats, word) & PointSet::below(bit).bits());
    for (std::size_t earlier = 0; earlier < word; ++earlier)
        place += std::popcount(beside(goats, earlier));
    return static_cast<std::size_t>(place);
}

} // namespace bagh::layered
