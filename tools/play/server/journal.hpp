#pragma once

#include "engine/system/append_file.hpp"

#include <map>
#include <optional>

namespace bagh {

/// Keeps the latest line for each key in one file that is only added to, and now and then written anew.
///
/// After a header, each line of the file is `KEY TEXT`, or a bare `KEY` for one that is gone. A line is with the
/// operating system before `put` returns, so it outlives the process; a torn last line is passed over.
class Journal {
public:
    static constexpr int version = 1;

    /// Fails if another process has the folder open, or the file is not a journal that this program reads.
    [[nodiscard]] static Result<Journal> open(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::map<std::string, std::string>& lines() const { return lines_; }

    /// Changes nothing if it fails.
    Status put(const std::string& key, const std::string& text);
    Status erase(const std::string& key);

    /// Waits until all that has been put is on the disk. It may be called from any thread.
    void flush() const;

private:
    Journal(std::filesystem::path path, AppendFile lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    Status read();
    Status rewrite();
    Status append(const std::string& line);

    std::filesystem::path path_;
    AppendFile lock_;
    std::optional<AppendFile> file_; ///< nothing after a failure, until it has been written anew
    std::map<std::string, std::string> lines_;
    std::uint64_t bytesUntilRewrite_ = 0;
};

} // namespace bagh
