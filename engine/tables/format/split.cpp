#include "engine/tables/format/split.hpp"

#include "engine/game/layouts.hpp"

#include <algorithm>

namespace bagh {
namespace {

PointSet mirrorImagesOf(const Board& board, Point point) {
    PointSet images;
    for (const Permutation& symmetry : board.symmetries())
        images |= PointSet::of(symmetry[point]);
    return images;
}

std::size_t choose(int n, int k) {
    return static_cast<std::size_t>(binomial(n, k));
}

template <typename Visit>
void forEachSubset(PointSet points, int size, Visit visit) {
    std::vector<PointSet> images;
    for (const Point point : points)
        images.push_back(PointSet::of(point));
    const PointMap<PointSet> spread(images);
    std::uint64_t bits = PointSet::below(static_cast<unsigned>(size)).bits();
    for (std::uint64_t left = binomial(points.size(), size); left > 0; --left) {
        visit(spread(PointSet(bits)));
        if (left > 1) bits = nextCombination(bits);
    }
}

} // namespace

std::size_t rankAmong(PointSet set, PointSet points) {
    std::size_t rank = 0;
    int seen = 0;
    for (const Point point : set)
        rank += choose((points & PointSet::below(point)).size(), ++seen);
    return rank;
}

std::vector<PointSet> subsetsOf(PointSet points, int size) {
    std::vector<PointSet> subsets;
    forEachSubset(points, size, [&](PointSet subset) { subsets.push_back(subset); });
    return subsets;
}

PointSet Split::chooseLow(const Board& board) {
    const int most = std::min(maxLowPoints, (board.points().size() + 1) / 2);
    for (PointSet low;;) {
        PointSet best;
        int fewestSlides = 0;
        for (const Point point : board.points() - low) {
            const PointSet family = mirrorImagesOf(board, point);
            // A slide within the family serves two of its points.
            const int slides = (board.neighbours(point) - low).size() + (board.neighbours(point) - low - family).size();
            if (low.size() + family.size() > most || (best.any() && slides >= fewestSlides)) continue;
            best = family;
            fewestSlides = slides;
        }
        if (best.empty()) return low;
        low |= best;
    }
}

bool Split::allowsLow(const Board& board, PointSet low) {
    PointSet images;
    for (const Point point : (low & board.points()))
        images |= mirrorImagesOf(board, point);
    return images == low && low.size() <= maxLowPoints;
}

/// Burnside's lemma: the mean of the sets that each symmetry leaves alone, which are those that fill whole cycles.
std::vector<double> Split::countHighSets(const Board& board, PointSet low) {
    std::vector<double> counts(maxPoints + 1);
    for (const Permutation& symmetry : board.symmetries()) {
        std::vector<double> fixed(counts.size());
        fixed[0] = 1;
        for (PointSet rest = board.points() - low; rest.any();) {
            std::size_t cycle = 0;
            for (Point point = rest.first(); rest.contains(point); point = symmetry[point], ++cycle)
                rest -= PointSet::of(point);
            for (std::size_t size = maxPoints; size >= cycle; --size)
                fixed[size] += fixed[size - cycle];
        }
        for (std::size_t size = 0; size < counts.size(); ++size)
            counts[size] += fixed[size];
    }
    for (double& count : counts)
        count /= static_cast<double>(board.symmetries().size());
    return counts;
}

double Split::countSections(const Rules& rules, PointSet low) {
    const std::vector<double> highSets = countHighSets(rules.board(), low);
    double sections = 1;
    for (int goats = fewestGoats(rules); goats <= rules.goats(); ++goats)
        for (int highGoats = std::max(goats - low.size(), 0); highGoats <= goats; ++highGoats)
            sections += highSets[static_cast<std::size_t>(highGoats)];
    return sections;
}

Split::Split(Rules rules, PointSet low) : rules_(std::move(rules)), low_(low), high_(rules_.board().points() - low) {
    for (const Permutation& symmetry : rules_.board().symmetries()) {
        std::vector<PointSet> images;
        for (const Point image : symmetry)
            images.push_back(PointSet::of(image));
        symmetries_.emplace_back(images);
    }
    for (int size = 0; size <= mostHigh(rules_.goats()); ++size) {
        std::vector<PointSet>& sets = highSets_.emplace_back();
        if (size >= fewestHigh(fewestGoats(rules_) - 1)) {
            forEachSubset(high_, size, [&](PointSet set) {
                const auto lessens = [&](const PointMap<PointSet>& map) { return map(set).bits() < set.bits(); };
                if (std::ranges::none_of(symmetries().subspan(1), lessens)) sets.push_back(set);
            });
        }
        sets.shrink_to_fit();
        rowsWithFewer_.push_back(rowsWithFewer_.back() + sets.size());
    }
    for (int goats = fewestGoats(rules_); goats <= rules_.goats(); ++goats)
        firstSections_.push_back(firstSections_.back() + rowCount(goats));
}

std::size_t Split::firstRow(int goats, int highGoats) const {
    return rowsWithFewer_[static_cast<std::size_t>(highGoats)] -
           rowsWithFewer_[static_cast<std::size_t>(fewestHigh(goats))];
}

Split::Fold Split::fold(PointSet highGoats) const {
    Fold found{highGoats};
    for (std::size_t symmetry = 1; symmetry < symmetries_.size(); ++symmetry)
        if (const PointSet image = symmetries_[symmetry](highGoats); image.bits() < found.highGoats.bits())
            found = {.highGoats = image, .symmetry = symmetry};
    const std::span sets = highSets(highGoats.size());
    found.place = static_cast<std::size_t>(std::ranges::lower_bound(sets, found.highGoats.bits(), {}, &PointSet::bits) -
                                           sets.begin());
    return found;
}

std::size_t Split::positionsWithFewerLowTigers(int goats, int highGoats, int lowTigers) const {
    std::size_t positions = 0;
    for (int fewer = 0; fewer < lowTigers; ++fewer)
        positions += choose(high_.size() - highGoats, rules_.tigers() - fewer) * choose(low_.size(), fewer) *
                     choose(low_.size() - fewer, goats - highGoats);
    return positions;
}

std::size_t Split::blockSize(int goats, int highGoats) const {
    return positionsWithFewerLowTigers(goats, highGoats, rules_.tigers() + 1);
}

Split::Address Split::locate(PointSet tigers, PointSet goats) const {
    const auto [highGoats, place, symmetry] = fold(goats & high_);
    const PointSet layout = symmetries_[symmetry](tigers);
    const PointSet lowTigers = layout & low_;
    const PointSet lowGoats = symmetries_[symmetry](goats & low_);

    std::size_t index = rankAmong(layout & high_, high_ - highGoats);
    index = (index * choose(low_.size(), lowTigers.size())) + rankAmong(lowTigers, low_);
    index = (index * choose((low_ - lowTigers).size(), lowGoats.size())) + rankAmong(lowGoats, low_ - lowTigers);
    return {firstSection(goats.size()) + firstRow(goats.size(), highGoats.size()) + place,
            positionsWithFewerLowTigers(goats.size(), highGoats.size(), lowTigers.size()) + index,
            blockSize(goats.size(), highGoats.size())};
}

} // namespace bagh
