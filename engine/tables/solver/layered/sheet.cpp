#include "engine/tables/solver/layered/sheet.hpp"

#include "engine/support/compression.hpp"
#include "engine/support/text.hpp"

namespace bagh::layered {
namespace {

std::span<std::uint8_t> bytesOf(const Sheet::Strip& strip) {
    return {reinterpret_cast<std::uint8_t*>(strip.scores.data()), strip.scores.size_bytes()};
}

} // namespace

Sheet::Sheet(const Shape& shape, std::size_t copies, std::uint64_t mostBytes, std::filesystem::path overflow)
    : copies_(copies), path_(std::move(overflow)) {
    const std::size_t bytes = shape.end().scoresBefore * copies * sizeof(Score);
    pages_ = Pages(static_cast<std::size_t>(std::min<std::uint64_t>(bytes, mostBytes)));
    memory_ = pages_.as<Score>();
    if (bytes <= mostBytes) return;
    checksums_ = Pages(shape.end().stripsBefore * copies * sizeof(std::uint64_t));
    auto file = File::open(path_, File::Use::draft);
    if (!file) orFault(named(file.error()));
    file_ = *std::move(file);
}

Sheet::~Sheet() {
    file_.reset();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

Sheet::Strip Sheet::begin(const Row& row, std::size_t strip, std::size_t copy, SpareStrip& spare) const {
    const Strip fresh = locate(row, strip, copy, spare);
    std::ranges::fill(fresh.scores, noMove);
    return fresh;
}

/// The first strip in the file may start before the end of those in memory.
std::uint64_t Sheet::placeInFile(const Strip& strip) const {
    return (strip.offset + maxStride - std::max(memory_.size(), maxStride)) * sizeof(Score);
}

Status Sheet::named(const Status& status) const {
    return status ? status : error("cannot use {}: {}", quote(path_.string(), 200), status.error().message);
}

void Sheet::read(const Strip& strip) const {
    Status sound = file_->read(placeInFile(strip), bytesOf(strip));
    if (sound && checksum(bytesOf(strip)) != checksums_.as<std::uint64_t>()[strip.number])
        sound = error("it does not hold what was written; it was written over or damaged");
    orFault(named(sound));
}

void Sheet::write(const Strip& strip) {
    checksums_.as<std::uint64_t>()[strip.number] = checksum(bytesOf(strip));
    const std::scoped_lock lock(writing_);
    orFault(named(file_->write(placeInFile(strip), bytesOf(strip))));
}

} // namespace bagh::layered
