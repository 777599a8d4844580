#pragma once

#include "engine/system/append_file.hpp"
#include "engine/system/stopwatch.hpp"

#include <mutex>

namespace bagh {

/// The file of `--log`, which any thread may add to.
class TrafficLog {
public:
    /// Fails on a file that holds anything but an earlier log.
    explicit TrafficLog(const std::string& path);

    /// `mark` is `>` for a line to the engine, `<` for one from it and `!` for one on its standard error.
    void add(std::string_view party, char mark, std::string_view line);

    /// Whether the file holds every line. If not, the cause has been printed.
    [[nodiscard]] bool finish();

private:
    void dropOnFault(const Status& status);

    std::mutex mutex_;
    std::optional<AppendFile> file_; ///< dropped once it fails, since the games matter more
    Instant start_ = std::chrono::steady_clock::now();
};

} // namespace bagh
