#pragma once

#include "engine/support/bytes.hpp"
#include "engine/tables/value.hpp"

#include <optional>

namespace bagh {

/// A sliding position's value with the tigers to move: 0 for a draw, or else one more than the plies to the end.
/// Whoever moves last wins, so the plies tell the verdict.
using Distance = std::uint16_t;

[[nodiscard]] constexpr Verdict verdictOf(Distance distance) {
    return static_cast<Verdict>((distance % 2 == 0 ? 2 : 0) - (distance == 0 ? 1 : 0));
}

[[nodiscard]] constexpr Value valueOf(Distance distance) {
    if (distance == 0) return {};
    return {verdictOf(distance), distance - 1};
}

/// The low bytes, and after them the high bytes unless all are 0, compressed.
[[nodiscard]] Bytes encodeDistances(std::span<const Distance> distances);

/// The bytes of `count` distances, for `distanceAt`.
[[nodiscard]] std::optional<Bytes> decodeDistances(ByteView code, std::size_t count);

[[nodiscard]] inline Distance distanceAt(ByteView bytes, std::size_t count, std::size_t rank) {
    return static_cast<Distance>(bytes[rank] | (bytes.size() > count ? bytes[count + rank] << 8 : 0));
}

} // namespace bagh
