#pragma once

#include "engine/system/written_bytes.hpp"

#include <string_view>
#include <vector>

namespace bagh {

/// What becomes of a file that has the name when its draft is opened. One that comes or changes later is always spared.
enum class OldFile : std::uint8_t { replace, refuse };

/// The one way to publish a file. It takes its name only once it is on the disk, and has been read back. Until then it
/// is `NAME.partial`, which goes away with this object, or with the next one if the process is killed.
class DraftFile {
public:
    /// Fails if another process has a draft of the same file.
    [[nodiscard]] static Result<DraftFile> open(const std::filesystem::path& path, OldFile old = OldFile::replace);

    DraftFile(DraftFile&&) = default;
    DraftFile& operator=(DraftFile&&) = delete;
    ~DraftFile();

    /// No byte may be written twice.
    Status write(std::uint64_t offset, ByteView bytes);

    /// Gives the file its name in one step. If another has taken that meanwhile, the error says where this one is kept.
    Status publish();

private:
    DraftFile(std::unique_ptr<File> file, std::filesystem::path path)
        : file_(std::move(file)), path_(std::move(path)) {}

    Status verify();
    Result<bool> takeName();
    Error stepAside();

    std::unique_ptr<File> file_;
    std::filesystem::path path_;
    bool replaces_ = false;
    std::optional<FileFacts> old_; ///< nothing also for a link that leads nowhere
    std::vector<WrittenBytes> stretches_;
    std::uint64_t size_ = 0;
};

/// A whole `DraftFile` at once.
Status publishFile(const std::filesystem::path& path, std::string_view bytes, OldFile old);

/// Makes the folder, and those above it, unless it is there.
Status makeFolder(const std::filesystem::path& folder);

} // namespace bagh
