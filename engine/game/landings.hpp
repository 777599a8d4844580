#pragma once

#include "engine/game/point_set.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace bagh {

/// Where jumps land, found goat by goat.
class LandingList {
public:
    void add(Point from, Point prey, Point to) {
        jumpable_[from] |= PointSet::of(prey);
        beyond_[from][prey] = static_cast<std::uint8_t>(to);
    }

    /// The points that a jump from `from` can pass over.
    [[nodiscard]] PointSet jumpable(Point from) const { return jumpable_[from]; }

    /// The points straight beyond those of the `goats` that stand next to `from`.
    [[nodiscard]] PointSet operator()(Point from, PointSet goats) const {
        PointSet landings;
        for (const Point prey : (goats & jumpable_[from]))
            landings |= PointSet::of(beyond_[from][prey]);
        return landings;
    }

private:
    std::array<PointSet, maxPoints> jumpable_{};
    std::array<std::array<std::uint8_t, maxPoints>, maxPoints> beyond_{};
};

/// The same in one look-up, on a narrow board: a multiplication hashes the jumpable goats into a point's part of it.
class LandingTable {
public:
    explicit LandingTable(const LandingList& list);

    [[nodiscard]] NarrowSet operator()(Point from, NarrowSet goats) const { return table_[hashes_[from].slot(goats)]; }

    /// It doubles with each direction in which a point can be jumped from.
    [[nodiscard]] std::size_t bytes() const { return table_.size() * sizeof(NarrowSet); }

private:
    struct Hash {
        std::uint64_t multiplier = 0;
        NarrowSet jumpable;
        std::uint32_t offset = 0;
        std::uint32_t shift = 0;

        [[nodiscard]] std::size_t slot(NarrowSet goats) const {
            return offset + static_cast<std::size_t>((goats & jumpable).bits() * multiplier >> shift);
        }
    };

    void tabulate(const LandingList& list, Point from);
    bool tryHash(const LandingList& list, Point from);

    std::array<Hash, NarrowSet::capacity> hashes_{};
    std::vector<NarrowSet> table_;
};

} // namespace bagh
