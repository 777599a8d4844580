#include "protocol/settings/table_cache.hpp"

#include "engine/tables/format/table_file.hpp"

namespace bagh {
namespace {

/// The size counts too, since some systems give the time only to the second.
auto versionOf(const std::filesystem::path& path) {
    std::error_code missing;
    return std::tuple(std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing),
                      std::filesystem::status(path, missing).permissions());
}

} // namespace

OpenedTables TableCache::open(const Settings& settings, const Rules& rules) {
    if (!settings.useTables) return {};
    const std::filesystem::path path = findTableFile(settings.tableFolder(), rules);
    const Version version = versionOf(path);
    const std::scoped_lock lock(mutex_);
    if (const auto known = files_.find(path); known != files_.end() && known->second.first == version)
        return known->second.second;

    OpenedTables tables = settings.openTables(rules);
    // Users can make up any number of games, so nothing is kept for one that has no file.
    if (std::get<std::filesystem::perms>(version) == std::filesystem::perms::unknown)
        files_.erase(path);
    else
        files_[path] = {version, tables};
    return tables;
}

void TableCache::reject(const Tables& tables, const Error& fault) {
    const std::scoped_lock lock(mutex_);
    files_[tables.path()] = {versionOf(tables.path()), fault};
}

void TableCache::clear() {
    const std::scoped_lock lock(mutex_);
    files_.clear();
}

} // namespace bagh
