#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace bagh {

/// The number after the word `label` in one of Linux's files of figures; with no label, the one that it starts with.
[[nodiscard]] inline std::optional<std::uint64_t> readFigure(const std::filesystem::path& path,
                                                             std::string_view label = "") {
    std::ifstream file(path);
    for (std::string word; word != label && file >> word;) {
    }
    std::uint64_t figure = 0;
    if (file >> figure) return figure;
    return std::nullopt;
}

} // namespace bagh
