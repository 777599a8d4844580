#pragma once

#include "engine/support/result.hpp"
#include "engine/system/posix/descriptor.hpp"

#include <cstdint>
#include <filesystem>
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
    [[nodiscard]] std::uint64_t size() const;

    Status append(std::string_view bytes);
    Status truncate(std::uint64_t size);

private:
    AppendFile(Descriptor descriptor, std::string name) : descriptor_(std::move(descriptor)), name_(std::move(name)) {}

    Descriptor descriptor_;
    std::string name_;
};

} // namespace bagh
