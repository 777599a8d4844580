#pragma once

#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"
#include "engine/system/posix/descriptor.hpp"

#include <filesystem>

namespace bagh {

/// A file that any number of threads read by offset. Unlike a mapped file, it may be cut short without a crash.
/// Errors give the cause, and leave the file's name to the caller.
class InputFile {
public:
    [[nodiscard]] static Result<InputFile> open(const std::filesystem::path& path);

    /// As it was when opened.
    [[nodiscard]] std::uint64_t size() const { return size_; }

    [[nodiscard]] Result<Bytes> read(std::uint64_t offset, std::size_t count) const;

    /// Lets the disk start on bytes that will soon be read.
    void expect(std::uint64_t offset, std::size_t count) const;

private:
    InputFile(Descriptor descriptor, std::uint64_t size) : descriptor_(std::move(descriptor)), size_(size) {}

    Descriptor descriptor_;
    std::uint64_t size_;
};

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
    DraftFile(Descriptor descriptor, std::filesystem::path path)
        : descriptor_(std::move(descriptor)), path_(std::move(path)) {}

    Descriptor descriptor_;
    std::filesystem::path path_;
};

} // namespace bagh
