#pragma once

#include "engine/game/point_map.hpp"
#include "engine/game/rules.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace bagh {

/// A set's place, in rising order, among the subsets of `points` that have its size.
[[nodiscard]] std::size_t rankAmong(PointSet set, PointSet points);

/// The subsets of `points` that have this size, in rising order.
[[nodiscard]] std::vector<PointSet> subsetsOf(PointSet points, int size);

/// The fewest goats on the board of a game that starts full, while the tigers are short of their target.
[[nodiscard]] inline int fewestGoats(const Rules& rules) {
    return std::max(rules.goats() - rules.captures() + 1, 0);
}

/// How tables of version 2 number their positions. The board is split into a few *low* points and the other, *high*
/// ones, so that every symmetry keeps each point on its side. A *layer* is the positions with one number of goats, and
/// a *row* those of a layer with one set of high goats. Of such sets that mirror each other, only the least has a row.
class Split {
public:
    static constexpr int maxLowPoints = 12;

    /// The row that stands for a set of high goats.
    struct Fold {
        PointSet highGoats;
        std::size_t place = 0;    ///< among the `highSets` of its size
        std::size_t symmetry = 0; ///< the first of the board's that leads there
    };

    /// Where a position is in the file.
    struct Address {
        std::size_t section = 0;
        std::size_t index = 0;
        std::size_t blockSize = 0; ///< in positions
    };

    /// Low points with few slides, since the solver follows those of the high points more quickly.
    [[nodiscard]] static PointSet chooseLow(const Board& board);

    [[nodiscard]] static bool allowsLow(const Board& board, PointSet low);

    /// By the number of high goats, how many sets have a row. It lists none, so any game may ask.
    [[nodiscard]] static std::vector<double> countHighSets(const Board& board, PointSet low);

    /// What `sectionCount` will be, for the same price.
    [[nodiscard]] static double countSections(const Rules& rules, PointSet low);

    /// It also has rows for the layer in which the tigers have just won.
    Split(Rules rules, PointSet low);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] PointSet low() const { return low_; }
    [[nodiscard]] PointSet high() const { return high_; }

    /// In the order of `Board::symmetries`.
    [[nodiscard]] std::span<const PointMap<PointSet>> symmetries() const { return symmetries_; }

    /// The numbers of high goats that a layer's rows have, both included.
    [[nodiscard]] int fewestHigh(int goats) const { return std::max(goats - low_.size(), 0); }
    [[nodiscard]] int mostHigh(int goats) const { return std::min(goats, high_.size()); }

    /// Those of this size that have a row, in rising order.
    [[nodiscard]] std::span<const PointSet> highSets(int size) const {
        return highSets_[static_cast<std::size_t>(size)];
    }

    /// A layer's rows come by their number of high goats. This gives how many have fewer than `highGoats`.
    [[nodiscard]] std::size_t firstRow(int goats, int highGoats) const;
    [[nodiscard]] std::size_t rowCount(int goats) const { return firstRow(goats, mostHigh(goats) + 1); }

    [[nodiscard]] Fold fold(PointSet highGoats) const;

    /// The positions of a row, with the tigers to move.
    [[nodiscard]] std::size_t blockSize(int goats, int highGoats) const;

    [[nodiscard]] std::size_t firstSection(int goats) const {
        return firstSections_[static_cast<std::size_t>(goats - fewestGoats(rules_))];
    }
    [[nodiscard]] std::size_t sectionCount() const { return firstSections_.back(); }

    /// Every tiger must be on the board, and short of the target.
    [[nodiscard]] Address locate(PointSet tigers, PointSet goats) const;

private:
    [[nodiscard]] std::size_t positionsWithFewerLowTigers(int goats, int highGoats, int lowTigers) const;

    Rules rules_;
    PointSet low_;
    PointSet high_;
    std::vector<PointMap<PointSet>> symmetries_;
    std::vector<std::vector<PointSet>> highSets_;
    std::vector<std::size_t> rowsWithFewer_{0}; ///< by the number of high goats: the sum of the smaller `highSets_`
    std::vector<std::size_t> firstSections_{1};
};

} // namespace bagh
