#pragma once

#include <string_view>

namespace bagh {

/// Such as "1.0.0".
[[nodiscard]] constexpr std::string_view programVersion() {
    return BAGH_VERSION;
}

} // namespace bagh
