#pragma once

#include "engine/support/embedded.hpp"

#include <optional>
#include <span>

namespace bagh {

/// The page's files, which the build copies into the program.
std::span<const EmbeddedFile> pageFiles();

[[nodiscard]] inline std::optional<std::string_view> pageFile(std::string_view name) {
    for (const EmbeddedFile& file : pageFiles())
        if (file.name == name) return file.bytes;
    return std::nullopt;
}

} // namespace bagh
