#pragma once

#include "engine/game/rules.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/input_file.hpp"

#include <string>

/// A table file is a header, then numbered sections, then their index. docs/table-format.md has every byte.
namespace bagh {

/// The same for all rules with one board, one capture target, one kind of jumps, and the same numbers of goats, of
/// tigers and of tigers to place. Where the pieces start, and who begins, play no part.
[[nodiscard]] std::uint64_t fingerprint(const Rules& rules);

/// Such as "25p-4t-20g-5c-0123456789abcdef.bagh": points, tigers, goats, captures and the fingerprint.
[[nodiscard]] std::string tableFileName(const Rules& rules);

/// Hands out only bytes that match their checksum. Errors give the cause, and leave the file's name to the caller.
class TableReader {
public:
    [[nodiscard]] static Result<TableReader> open(const std::filesystem::path& path, std::uint64_t fingerprint);

    [[nodiscard]] std::uint64_t fileBytes() const { return file_.size(); }
    [[nodiscard]] std::size_t sectionCount() const { return index_.size(); }
    [[nodiscard]] Result<Bytes> read(std::size_t section) const;
    void expect(std::size_t section) const { file_.expect(index_[section].offset, index_[section].size); }

private:
    struct Entry {
        std::uint64_t offset;
        std::uint32_t size;
        std::uint64_t checksum;
    };

    explicit TableReader(InputFile file) : file_(std::move(file)) {}

    InputFile file_;
    std::vector<Entry> index_;
};

class TableWriter {
public:
    TableWriter(DraftFile file, std::uint64_t fingerprint);

    Status add(ByteView section);

    /// Only now does the file take its name.
    Status finish();

private:
    DraftFile file_;
    std::uint64_t fingerprint_;
    std::uint64_t sectionBytes_ = 0;
    Bytes index_;
};

} // namespace bagh
