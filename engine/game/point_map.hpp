#pragma once

#include "engine/game/point_set.hpp"

#include <array>
#include <span>

namespace bagh {

/// Sends each point to a set, and so any set to the union of its points' images, in four look-ups.
class PointMap {
public:
    PointMap() = default;

    /// Points past the end of `images` go nowhere.
    explicit PointMap(std::span<const PointSet> images) {
        for (std::size_t byte = 0; byte < tables_.size(); ++byte) {
            for (unsigned bits = 1; bits < 256; ++bits) {
                const std::size_t lowest = (8 * byte) + PointSet(bits).first();
                const PointSet image = lowest < images.size() ? images[lowest] : PointSet();
                tables_[byte][bits] = tables_[byte][bits & (bits - 1)] | image;
            }
        }
    }

    [[nodiscard]] PointSet operator()(PointSet set) const {
        const std::uint32_t bits = set.bits();
        return tables_[0][bits & 255] | tables_[1][bits >> 8 & 255] | tables_[2][bits >> 16 & 255] |
               tables_[3][bits >> 24];
    }

private:
    std::array<std::array<PointSet, 256>, 4> tables_{};
};

} // namespace bagh
