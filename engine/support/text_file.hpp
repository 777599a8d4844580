#pragma once

#include "engine/support/result.hpp"

#include <filesystem>
#include <string>

namespace bagh {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// The text of a file, through `decodeText`. A file of more than `limitMiB` is refused without being read whole.
[[nodiscard]] Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t limitMiB);

} // namespace bagh
