#pragma once

#include "protocol/settings/settings.hpp"

#include <map>
#include <mutex>
#include <tuple>

namespace bagh {

/// Opens each file of tables once, and again when it is replaced. A file goes by the board and the counts, whatever
/// the variant is called. Any number of threads may use one cache.
class TableCache {
public:
    /// As `Settings::openTables`.
    [[nodiscard]] OpenedTables open(const Settings& settings, const Rules& rules);

    /// Gives `fault` in place of these tables, until their file is replaced.
    void reject(const Tables& tables, const Error& fault);

    void clear();

private:
    using Version = std::tuple<std::filesystem::file_time_type, std::uintmax_t, std::filesystem::perms>;

    std::mutex mutex_;
    std::map<std::filesystem::path, std::pair<Version, OpenedTables>> files_;
};

} // namespace bagh
