#pragma once

#include "engine/game/point_set.hpp"

#include <array>
#include <span>

namespace bagh {

/// Sends each point to a set, and so any set to the union of its points' images, in one look-up for each byte.
template <typename Set>
class PointMap {
public:
    PointMap() = default;

    /// Points past the end of `images` go nowhere.
    explicit PointMap(std::span<const Set> images) {
        for (std::size_t byte = 0; byte < tables_.size(); ++byte) {
            for (unsigned bits = 1; bits < 256; ++bits) {
                const std::size_t lowest = (8 * byte) + Set(bits).first();
                const Set image = lowest < images.size() ? images[lowest] : Set();
                tables_[byte][bits] = tables_[byte][bits & (bits - 1)] | image;
            }
        }
    }

    [[nodiscard]] Set operator()(Set set) const {
        Set image;
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < sizeof(Set); ++byte)
            image |= tables_[byte][set.bits() >> 8 * byte & 255];
        return image;
    }

private:
    std::array<std::array<Set, 256>, sizeof(Set)> tables_{};
};

using NarrowMap = PointMap<NarrowSet>;

} // namespace bagh
