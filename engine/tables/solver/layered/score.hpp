#pragma once

#include "engine/support/result.hpp"
#include "engine/tables/format/distance_codec.hpp"

#include <cstdint>
#include <stdexcept>

namespace bagh::layered {

/// A value as a number that is higher the better it is for the tigers: 0 is a draw.
using Score = std::int16_t;

/// Beyond this, a score could not tell a win from a draw.
inline constexpr int maxPlies = 32000;

[[nodiscard]] constexpr Score winIn(int plies) {
    return static_cast<Score>(INT16_MAX - plies);
}

[[nodiscard]] constexpr Score lossIn(int plies) {
    return static_cast<Score>(-winIn(plies));
}

/// What the tigers have before any move is looked at.
inline constexpr Score noMove = lossIn(0);

[[nodiscard]] constexpr Distance distanceOf(Score score) {
    return static_cast<Distance>((INT16_MAX + 1 - (score < 0 ? -score : score)) & INT16_MAX);
}

[[nodiscard]] constexpr Score scoreOf(Distance distance) {
    const auto size = static_cast<Score>((INT16_MAX + 1 - distance) & INT16_MAX);
    return distance % 2 == 0 ? size : static_cast<Score>(-size);
}

/// Carries an error out of the workers' loops, to `solveByLayers`.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <typename T>
T orFault(Result<T> result) {
    if (!result) throw Fault(result.error().message);
    return *std::move(result);
}

} // namespace bagh::layered
