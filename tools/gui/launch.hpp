#pragma once

#include "engine/support/result.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace bagh {

/// `$XDG_CACHE_HOME/bagh`, or else `~/.cache/bagh`.
[[nodiscard]] std::filesystem::path cacheFolder();

/// Turns this process into XBoard, with these arguments. Returns only if it cannot.
[[nodiscard]] Error becomeXboard(std::vector<std::string> arguments);

} // namespace bagh
