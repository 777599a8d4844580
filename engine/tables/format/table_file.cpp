#include "engine/tables/format/table_file.hpp"

#include "engine/game/geometry_bytes.hpp"
#include "engine/support/compression.hpp"
#include "engine/tables/solvable.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::array<std::uint8_t, 8> magic{'B', 'A', 'G', 'H', 'T', 'B', '\r', '\n'};
constexpr std::uint32_t newestVersion = 2;
constexpr std::uint32_t codecId = 1;
constexpr std::size_t headerBytes = 56;
constexpr std::size_t entryBytes = 12;

struct Header {
    TableVersion version = TableVersion::cubes;
    std::uint64_t fingerprint = 0;
    std::uint64_t indexOffset = 0;
    std::uint64_t indexBytes = 0;
    std::uint64_t indexChecksum = 0;
};

Bytes encodeHeader(const Header& header) {
    Bytes bytes(magic.begin(), magic.end());
    appendNumber(bytes, static_cast<std::uint32_t>(header.version));
    appendNumber(bytes, codecId);
    for (const std::uint64_t field : {header.fingerprint, header.indexOffset, header.indexBytes, header.indexChecksum})
        appendNumber(bytes, field);
    appendNumber(bytes, checksum(bytes));
    return bytes;
}

Result<Header> decodeHeader(ByteView bytes) {
    if (!std::ranges::equal(bytes.first(magic.size()), magic)) return error("it is not a table file");
    ByteReader reader(bytes.subspan(magic.size()));
    const auto version = reader.number<std::uint32_t>();
    if (version > newestVersion)
        return error("its format, version {}, is newer than this program's, {}", version, newestVersion);
    if (const auto codec = reader.number<std::uint32_t>(); codec > codecId)
        return error("its codec, number {}, is newer than this program's, {}", codec, codecId);
    Header header{version == newestVersion ? TableVersion::rows : TableVersion::cubes};
    for (std::uint64_t* field : {&header.fingerprint, &header.indexOffset, &header.indexBytes, &header.indexChecksum})
        *field = reader.number<std::uint64_t>();
    if (!std::ranges::equal(bytes, encodeHeader(header))) return error("its header is damaged");
    return header;
}

} // namespace

std::uint64_t fingerprint(const Rules& rules) {
    const Board& board = rules.board();
    Bytes facts;
    for (const int count : {static_cast<int>(board.size()), rules.tigers(), rules.goats(), rules.captures()})
        facts.push_back(static_cast<std::uint8_t>(count));
    appendBytes(facts, geometryBytes(board));
    if (rules.hasChains() || rules.variant().tigersInHand > 0) {
        facts.push_back(static_cast<std::uint8_t>(rules.variant().jumps));
        facts.push_back(static_cast<std::uint8_t>(rules.variant().tigersInHand));
    }
    // A game with stacks has no file, and must not pass for one that has.
    if (rules.hasStacks()) facts.push_back(1);
    return checksum(facts);
}

std::string tableFileName(const Rules& rules, TableVersion version) {
    return fmt::format("{}p-{}t-{}g-{}c-{:016x}{}.bagh", rules.board().size(), rules.tigers(), rules.goats(),
                       rules.captures(), fingerprint(rules), version == TableVersion::rows ? "-full" : "");
}

std::filesystem::path findTableFile(const std::filesystem::path& folder, const Rules& rules) {
    if (startsFull(rules))
        if (auto path = folder / tableFileName(rules, TableVersion::rows); factsOf(path)) return path;
    return folder / tableFileName(rules);
}

Result<TableReader> TableReader::open(const std::filesystem::path& path, std::uint64_t fingerprint) {
    auto file = InputFile::open(path);
    if (!file) return file.error();
    return open(*std::move(file), fingerprint);
}

Result<TableReader> TableReader::open(InputFile file, std::uint64_t fingerprint) {
    const auto head = file.read(0, headerBytes);
    if (!head) return head.error();
    const auto header = decodeHeader(*head);
    if (!header) return header.error();
    if (header->fingerprint != fingerprint) return error("it was made for other rules");
    const auto index = file.read(header->indexOffset, header->indexBytes);
    if (!index) return index.error();
    if (checksum(*index) != header->indexChecksum) return error("its index is damaged");

    TableReader table(std::move(file), header->version);
    table.index_.reserve(index->size() / entryBytes);
    ByteReader reader(*index);
    for (std::uint64_t offset = headerBytes; table.index_.size() < index->size() / entryBytes;) {
        const auto size = reader.number<std::uint32_t>();
        table.index_.push_back({offset, size, reader.number<std::uint64_t>()});
        offset += size;
    }
    return table;
}

Result<Bytes> TableReader::read(std::size_t section) const {
    const Entry& entry = index_[section];
    auto bytes = file_.read(entry.offset, entry.size);
    if (bytes && checksum(*bytes) != entry.checksum)
        return error("it is damaged: the block at byte {} fails its checksum", entry.offset);
    return bytes;
}

Status TableReader::check() const {
    for (std::size_t section = 0; section < sectionCount(); ++section)
        if (const auto bytes = read(section); !bytes) return bytes.error();
    return {};
}

TableWriter::TableWriter(DraftFile file, std::uint64_t fingerprint, TableVersion version)
    : file_(std::move(file)), fingerprint_(fingerprint), version_(version) {}

Status TableWriter::add(ByteView section) {
    appendNumber(index_, static_cast<std::uint32_t>(section.size()));
    appendNumber(index_, checksum(section));
    return file_.write(headerBytes + std::exchange(sectionBytes_, sectionBytes_ + section.size()), section);
}

Status TableWriter::finish() {
    const std::uint64_t indexOffset = headerBytes + sectionBytes_;
    if (Status written = file_.write(indexOffset, index_); !written) return written;
    const Bytes header = encodeHeader({version_, fingerprint_, indexOffset, index_.size(), checksum(index_)});
    if (Status written = file_.write(0, header); !written) return written;
    return file_.publish();
}

} // namespace bagh
