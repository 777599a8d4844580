// No mutation would get past a checksum, so each input is also tried with its checksums mended.

#include "tests/fuzz/fuzz.hpp"

#include "engine/eval/network/network.hpp"
#include "engine/game/catalog.hpp"
#include "engine/support/compression.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/tables.hpp"

#include <algorithm>

namespace bagh::fuzz {
namespace {

std::uint64_t numberAt(ByteView file, std::size_t offset) {
    return ByteReader(file.subspan(offset)).number<std::uint64_t>();
}

void putNumber(Bytes& file, std::size_t offset, std::uint64_t number) {
    Bytes bytes;
    appendNumber(bytes, number);
    std::ranges::copy(bytes, &file[offset]);
}

/// The games of the two samples, which are the seeds.
void openTables(const Bytes& file) {
    static const Rules ofCubes(*Catalog::builtIn().find("hulimane"));
    static const Rules ofRows(*Catalog::load(BAGH_TESTS_DIR "/engine/tables/data/variants.ini")->find("full-ring"));
    const Rules& rules = file.size() > 8 && file[8] == 2 ? ofRows : ofCubes;
    const std::filesystem::path path = scratchFile(tableFileName(rules), std::string(file.begin(), file.end()));
    const auto tables = Tables::open(path.parent_path(), rules);
    if (accepted(tables)) accepted((*tables)->probeMoves(rules.start()));
}

/// The offsets are those of docs/table-format.md.
void fuzzTables(Bytes file) {
    openTables(file);
    if (file.size() < 56) return;
    const std::size_t index = std::min<std::uint64_t>(numberAt(file, 24), file.size());
    const std::size_t indexBytes = std::min<std::uint64_t>(numberAt(file, 32), file.size() - index);
    putNumber(file, 40, checksum(ByteView(file).subspan(index, indexBytes)));
    putNumber(file, 48, checksum(ByteView(file).first(48)));
    openTables(file);
}

void fuzzNetwork(Bytes file) {
    static const Rules rules(*Catalog::builtIn().find("lenchoa"));
    const auto decode = [&] { accepted(network::decodeNetwork(file, rules)); };
    constexpr std::size_t headerBytes = 28;
    decode();
    if (file.size() < headerBytes) return;
    const Bytes body(file.begin() + headerBytes, file.end());
    putNumber(file, 20, checksum(body, numberAt(file, 12)));
    file.resize(headerBytes);
    appendBytes(file, compress(body));
    decode();
}

} // namespace

void parse(std::string_view bytes) {
    fuzzTables({bytes.begin(), bytes.end()});
    fuzzNetwork({bytes.begin(), bytes.end()});
}

} // namespace bagh::fuzz
