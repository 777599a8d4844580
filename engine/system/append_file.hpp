#pragma once

#include "engine/system/file.hpp"

#include <string>
#include <string_view>

namespace bagh {

/// A file that is added to with no buffering, so that a killed process loses nothing.
class AppendFile {
public:
    /// Makes the file if it is not there, and never empties it.
    [[nodiscard]] static Result<AppendFile> open(const std::filesystem::path& path);

    /// Fails if another process has done the same, and still runs.
    Status claim();

    /// 0 for a pipe or a device.
    [[nodiscard]] std::uint64_t size() const { return file_->facts().size; }

    Status append(std::string_view bytes) { return named(file_->write(std::nullopt, asBytes(bytes))); }
    Status truncate(std::uint64_t size) { return named(file_->truncate(size)); }

private:
    AppendFile(std::unique_ptr<File> file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

    Status named(const Status& status) const;

    std::unique_ptr<File> file_;
    std::string name_;
};

} // namespace bagh
