#pragma once

#include "engine/game/rules.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/input_file.hpp"

#include <string>

/// A table file is a header, then numbered sections, then their index. docs/table-format.md has every byte.
namespace bagh {

enum class TableVersion : std::uint8_t {
    cubes = 1, ///< has every hand, on a board of up to 32 points
    rows = 2   ///< has no piece in hand, and serves a game that starts full
};

/// The same for all rules with one board, one capture target, one kind of jumps, and the same numbers of goats, of
/// tigers and of tigers to place. Where the pieces start, and who begins, play no part.
[[nodiscard]] std::uint64_t fingerprint(const Rules& rules);

/// Such as "25p-4t-20g-5c-0123456789abcdef.bagh": points, tigers, goats, captures and the fingerprint. Version 2
/// serves fewer of the games with that fingerprint, and so has a name of its own, which ends in "-full.bagh".
[[nodiscard]] std::string tableFileName(const Rules& rules, TableVersion version = TableVersion::cubes);

/// The file in `folder` that serves these rules, or else the name that one of version 1 would have.
[[nodiscard]] std::filesystem::path findTableFile(const std::filesystem::path& folder, const Rules& rules);

/// Hands out only bytes that match their checksum. Errors give the cause, and leave the file's name to the caller.
class TableReader {
public:
    [[nodiscard]] static Result<TableReader> open(const std::filesystem::path& path, std::uint64_t fingerprint);
    [[nodiscard]] static Result<TableReader> open(InputFile file, std::uint64_t fingerprint);

    [[nodiscard]] TableVersion version() const { return version_; }
    [[nodiscard]] std::uint64_t fileBytes() const { return file_.size(); }
    [[nodiscard]] std::size_t sectionCount() const { return index_.size(); }
    [[nodiscard]] Result<Bytes> read(std::size_t section) const;
    void expect(std::size_t section) const { file_.expect(index_[section].offset, index_[section].size); }

    /// Reads every section, and compares it with its checksum.
    [[nodiscard]] Status check() const;

private:
    struct Entry {
        std::uint64_t offset;
        std::uint32_t size;
        std::uint64_t checksum;
    };

    TableReader(InputFile file, TableVersion version) : file_(std::move(file)), version_(version) {}

    InputFile file_;
    TableVersion version_;
    std::vector<Entry> index_;
};

class TableWriter {
public:
    TableWriter(DraftFile file, std::uint64_t fingerprint, TableVersion version = TableVersion::cubes);

    Status add(ByteView section);

    /// Only now does the file take its name.
    Status finish();

private:
    DraftFile file_;
    std::uint64_t fingerprint_;
    TableVersion version_;
    std::uint64_t sectionBytes_ = 0;
    Bytes index_;
};

} // namespace bagh
