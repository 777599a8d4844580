#pragma once

#include "protocol/views/json.hpp"

#include <cmath>
#include <optional>

namespace bagh {

/// To four decimals; null where there is no finite value.
[[nodiscard]] inline Json rounded(std::optional<double> value) {
    return value && std::isfinite(*value) ? Json((std::round(*value * 1e4) / 1e4) + 0.0) : Json();
}

} // namespace bagh
