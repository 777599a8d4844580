#include "engine/system/user_folders.hpp"

#include "engine/system/windows/handle.hpp"

namespace bagh {

std::filesystem::path homeFolder() {
    return environmentValue(L"USERPROFILE");
}

std::filesystem::path dataFolder() {
    const std::filesystem::path named = environmentValue(L"LOCALAPPDATA");
    return (named.empty() ? homeFolder() / "AppData" / "Local" : named) / "bagh";
}

std::filesystem::path cacheFolder() {
    return dataFolder() / "cache";
}

std::filesystem::path typedPath(std::string_view text) {
    const std::filesystem::path home = homeFolder();
    if (home.empty() || !(text.starts_with("~/") || text.starts_with("~\\"))) return widen(text);
    return home.native() + widen(text.substr(1));
}

/// No name on Windows can hold this kind of quote.
std::string quotedForShell(std::string_view path) {
    return fmt::format("\"{}\"", path);
}

} // namespace bagh
