#pragma once

#include "engine/system/file.hpp"

namespace bagh {

/// A file that takes its name only once it is whole and on the disk. Until then it is `NAME.partial`, which goes away
/// with this object, or with the next one if the process is killed.
class DraftFile {
public:
    /// Fails if another process has a draft of the same file.
    [[nodiscard]] static Result<DraftFile> open(const std::filesystem::path& path);

    DraftFile(DraftFile&&) = default;
    DraftFile& operator=(DraftFile&&) = delete;
    ~DraftFile();

    Status write(std::uint64_t offset, ByteView bytes);

    /// Replaces any file of that name in one step.
    Status publish();

private:
    DraftFile(std::unique_ptr<File> file, std::filesystem::path path)
        : file_(std::move(file)), path_(std::move(path)) {}

    std::unique_ptr<File> file_;
    std::filesystem::path path_;
};

} // namespace bagh
