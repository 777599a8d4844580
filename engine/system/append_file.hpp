#pragma once

#include "engine/system/written_bytes.hpp"

#include <string>
#include <string_view>

namespace bagh {

/// The one way to add to a file. Nothing is buffered, so a killed process loses nothing. Each change fails if the file
/// has been removed, replaced, cut or written over, which `finish` is sure to notice. A pipe or a device is only
/// written.
class AppendFile {
public:
    /// Makes the file if it is not there, and never empties it.
    [[nodiscard]] static Result<AppendFile> open(const std::filesystem::path& path);

    /// Fails if another process has done the same, and still runs. From now on, bytes that others add are a fault too.
    Status claim();

    /// 0 for a pipe or a device.
    [[nodiscard]] std::uint64_t size() const { return written_.end(); }

    /// All that the file holds, which is then watched like what is added.
    [[nodiscard]] Result<std::string> read();

    /// A claimed file gets all of the bytes or, if it can still be cut, none.
    Status append(std::string_view bytes);
    Status truncate(std::uint64_t size);

    /// Waits until all is on the disk.
    Status sync();

    /// The same, and reads it all back.
    Status finish();

private:
    AppendFile(std::unique_ptr<File> file, std::filesystem::path path);

    Status look();
    Status writeAndReadBack(ByteView bytes);
    [[nodiscard]] Status named(const Status& status) const;

    std::unique_ptr<File> file_;
    std::filesystem::path path_;
    FileFacts facts_; ///< after the last change
    WrittenBytes written_;
    bool isClaimed_ = false;
    bool hasSyncedName_ = false;
    std::uint64_t nextReadBack_ = 0; ///< the size from which a new time of writing is again a reason to read it back
};

} // namespace bagh
