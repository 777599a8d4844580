#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bagh {

/// Empty if the environment names none.
[[nodiscard]] std::filesystem::path homeFolder();

/// `$XDG_DATA_HOME/bagh`, or else `~/.local/share/bagh`. On Windows, `%LOCALAPPDATA%\bagh`.
[[nodiscard]] std::filesystem::path dataFolder();

/// `$XDG_CACHE_HOME/bagh`, or else `~/.cache/bagh`. On Windows, `cache` in the folder above.
[[nodiscard]] std::filesystem::path cacheFolder();

/// The path that a user typed where no shell has read it: a leading `~/` is the home folder.
[[nodiscard]] std::filesystem::path typedPath(std::string_view text);

/// In quotes that the system's shell reads back as the same path.
[[nodiscard]] std::string quotedForShell(std::string_view path);

} // namespace bagh
