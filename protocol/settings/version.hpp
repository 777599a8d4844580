#pragma once

#include <string_view>

namespace bagh {

/// Such as "1.0.0".
[[nodiscard]] std::string_view programVersion();

} // namespace bagh
