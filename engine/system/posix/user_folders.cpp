#include "engine/system/user_folders.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <cstdlib>

namespace bagh {
namespace {

std::filesystem::path environmentPath(const char* name) {
    const char* const value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): set only before any thread starts
    return value != nullptr ? value : "";
}

/// The XDG specification has a relative path ignored.
std::filesystem::path ownFolder(const char* variable, std::string_view belowHome) {
    const std::filesystem::path named = environmentPath(variable);
    return (named.is_absolute() ? named : homeFolder() / belowHome) / "bagh";
}

} // namespace

std::filesystem::path homeFolder() {
    return environmentPath("HOME");
}

std::filesystem::path dataFolder() {
    return ownFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path cacheFolder() {
    return ownFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path typedPath(std::string_view text) {
    const std::filesystem::path home = homeFolder();
    if (home.empty() || !text.starts_with("~/")) return text;
    return home.string().append(text.substr(1));
}

std::string quotedForShell(std::string_view path) {
    return fmt::format("'{}'", boost::replace_all_copy(std::string(path), "'", R"('\'')"));
}

} // namespace bagh
