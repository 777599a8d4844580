#pragma once

#include "engine/support/result.hpp"

#include <string>
#include <vector>

namespace bagh {

/// Turns this process into XBoard, with these arguments. Returns only if it cannot.
[[nodiscard]] Error becomeXboard(std::vector<std::string> arguments);

} // namespace bagh
