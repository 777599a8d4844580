#include "engine/tables/format/block.hpp"

namespace bagh {
namespace {

constexpr std::uint32_t verdictCount = 3;

} // namespace

std::optional<Block> Block::parse(Bytes bytes, const Parts& parts, NarrowSet free) {
    Block block;
    block.bytes_ = std::move(bytes);
    ByteReader reader(block.bytes_);

    std::vector<Point> points;
    while (free.any()) {
        const Point point = points.emplace_back(reader.byte());
        if (point >= NarrowSet::capacity || !free.contains(point)) return std::nullopt;
        free -= NarrowSet::of(point);
    }
    block.order_ = SlotOrder(points);

    std::size_t codeBytes = 0;
    block.entries_.resize(parts.count());
    for (std::size_t part = 0; part < parts.count(); ++part) {
        if (parts.size(part) == 0) continue;
        const std::uint32_t varint = reader.varint();
        block.entries_[part] = {varint, static_cast<std::uint32_t>(codeBytes)};
        codeBytes += std::max(varint, verdictCount) - verdictCount;
    }
    block.codesOffset_ = reader.offset();
    if (block.codesOffset_ + codeBytes != block.bytes_.size()) return std::nullopt;
    return block;
}

std::optional<Verdict> Block::sharedVerdict(std::size_t part) const {
    if (entries_[part].varint >= verdictCount) return std::nullopt;
    return static_cast<Verdict>(entries_[part].varint);
}

ByteView Block::code(std::size_t part) const {
    return ByteView(bytes_).subspan(codesOffset_ + entries_[part].offset, entries_[part].varint - verdictCount);
}

BlockBuilder::BlockBuilder(const SlotOrder& order, Slot slots) {
    for (Slot slot = 0; slot < slots; ++slot)
        head_.push_back(static_cast<std::uint8_t>(order.point(slot)));
}

void BlockBuilder::addShared(Verdict verdict) {
    appendVarint(head_, static_cast<std::uint32_t>(verdict));
}

void BlockBuilder::addCode(ByteView code) {
    appendVarint(head_, static_cast<std::uint32_t>(code.size()) + verdictCount);
    appendBytes(codes_, code);
}

Bytes BlockBuilder::finish() const {
    Bytes block;
    block.reserve(head_.size() + codes_.size());
    appendBytes(block, head_);
    appendBytes(block, codes_);
    return block;
}

} // namespace bagh
