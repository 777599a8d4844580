#pragma once

#include <filesystem>
#include <string_view>

namespace bagh {

/// Empty if the environment names none.
[[nodiscard]] std::filesystem::path homeFolder();

/// `$XDG_DATA_HOME/bagh`, or else `~/.local/share/bagh`.
[[nodiscard]] std::filesystem::path dataFolder();

/// `$XDG_CACHE_HOME/bagh`, or else `~/.cache/bagh`.
[[nodiscard]] std::filesystem::path cacheFolder();

/// The path that a user typed where no shell has read it: a leading `~/` is the home folder.
[[nodiscard]] std::filesystem::path typedPath(std::string_view text);

} // namespace bagh
