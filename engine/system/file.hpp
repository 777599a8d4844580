#pragma once

#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>

/// What a platform has to provide of files. Errors give the cause, and leave the file's name to the caller.
/// Commands use `InputFile`, `DraftFile` and `AppendFile`, which are built on this.
namespace bagh {

struct FileFacts {
    bool isPlain = false;                    ///< no folder, pipe or device
    std::array<std::uint64_t, 2> identity{}; ///< the same under any of its names
    std::uint64_t size = 0;
    std::int64_t writtenAt = 0; ///< only to be compared

    bool operator==(const FileFacts&) const = default;
};

class File {
public:
    enum class Use : std::uint8_t {
        read,  ///< never waits for a pipe
        draft, ///< makes the file if need be, and follows no link
        append ///< makes the file if need be
    };

    [[nodiscard]] static Result<std::unique_ptr<File>> open(const std::filesystem::path& path, Use use);

    File() = default;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    virtual ~File() = default;

    [[nodiscard]] virtual FileFacts facts() const = 0;

    /// Fails unless it fills `bytes`. Any number of threads may read at once.
    [[nodiscard]] virtual Status read(std::uint64_t offset, std::span<std::uint8_t> bytes) const = 0;

    /// Lets the disk start on bytes that will soon be read.
    virtual void expect(std::uint64_t offset, std::size_t count) const = 0;

    /// With no offset, it writes at the end.
    virtual Status write(std::optional<std::uint64_t> offset, ByteView bytes) = 0;
    virtual Status truncate(std::uint64_t size) = 0;

    /// Waits until what was written is on the disk.
    virtual Status sync() = 0;

    /// Locks the file for as long as it is open. False if it is locked already.
    [[nodiscard]] virtual Result<bool> lock() = 0;
};

/// Nothing if there is no such file.
[[nodiscard]] std::optional<FileFacts> factsOf(const std::filesystem::path& path);

/// Renames a file in one step, unless `to` is taken, which gives false.
[[nodiscard]] Result<bool> renameIfFree(const std::filesystem::path& from, const std::filesystem::path& to);

/// Gives a file the name of another, whose readers read on undisturbed.
Status renameOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until a file's bytes, or the names in a folder, are on the disk.
Status syncPath(const std::filesystem::path& path);

} // namespace bagh
