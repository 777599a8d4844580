#pragma once

#include "engine/support/embedded.hpp"

#include <optional>
#include <span>

namespace bagh {

/// The page's files, which the build copies into the program.
std::span<const EmbeddedFile> pageFiles();

[[nodiscard]] std::optional<std::string_view> pageFile(std::string_view name);

} // namespace bagh
