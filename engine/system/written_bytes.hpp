#pragma once

#include "engine/system/file.hpp"

/// How `DraftFile` and `AppendFile` notice that a file has changed under them. Errors give the cause alone.
namespace bagh {

/// Remembers in bounded memory what one stretch of a file should hold.
class WrittenBytes {
public:
    explicit WrittenBytes(std::uint64_t start = 0) : start_(start), end_(start) {}

    [[nodiscard]] std::uint64_t end() const { return end_; }

    void add(ByteView bytes);

    /// Adds what the file holds up to `end`.
    Status addFrom(const File& file, std::uint64_t end);

    /// Reads the whole stretch back.
    [[nodiscard]] Status verify(const File& file) const;

    bool operator==(const WrittenBytes&) const = default;

private:
    std::uint64_t start_;
    std::uint64_t end_;
    std::uint64_t checksum_ = 0; ///< of the whole blocks
    Bytes rest_;
};

/// The file's facts, unless `path` has ceased to name it, or it has fewer than `leastSize` bytes.
[[nodiscard]] Result<FileFacts> factsIfInPlace(const File& file, const std::filesystem::path& path,
                                               std::uint64_t leastSize);

/// Waits until the file's name is on the disk.
Status syncName(const std::filesystem::path& path);

} // namespace bagh
