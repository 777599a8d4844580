#pragma once

#include "engine/system/file.hpp"

namespace bagh {

/// A file that any number of threads read by offset. Unlike a mapped file, it may be cut short without a crash.
/// Errors give the cause, and leave the file's name to the caller.
class InputFile {
public:
    [[nodiscard]] static Result<InputFile> open(const std::filesystem::path& path) {
        auto file = File::open(path, File::Use::read);
        if (!file) return file.error();
        if (!(*file)->facts().isPlain) return error("it is not a file");
        return InputFile(*std::move(file));
    }

    explicit InputFile(std::unique_ptr<File> file) : file_(std::move(file)), size_(file_->facts().size) {}

    /// As it was when opened.
    [[nodiscard]] std::uint64_t size() const { return size_; }

    [[nodiscard]] Result<Bytes> read(std::uint64_t offset, std::size_t count) const {
        if (offset > size_ || count > size_ - offset) return error("it is truncated");
        Bytes bytes(count);
        if (const Status filled = file_->read(offset, bytes); !filled) return filled.error();
        return bytes;
    }

    /// Lets the disk start on bytes that will soon be read.
    void expect(std::uint64_t offset, std::size_t count) const { file_->expect(offset, count); }

private:
    std::unique_ptr<File> file_;
    std::uint64_t size_;
};

} // namespace bagh
