#pragma once

#include "engine/support/bytes.hpp"
#include "engine/tables/format/parts.hpp"

#include <optional>

namespace bagh {

/// What the file holds for one tiger layout and one hand:
///
///     | the point of each slot | a varint for each part that has indexes | the parts' codes |
///
/// A varint below 3 is the verdict that the whole part shares. Any other is 3 more than the length of its code.
class Block {
public:
    /// Nothing if the bytes are no block for the `free` points.
    [[nodiscard]] static std::optional<Block> parse(Bytes bytes, const Parts& parts, NarrowSet free);

    [[nodiscard]] const SlotOrder& order() const { return order_; }
    [[nodiscard]] std::size_t memory() const { return bytes_.size() + (entries_.size() * sizeof(Entry)); }

    [[nodiscard]] std::optional<Verdict> sharedVerdict(std::size_t part) const;

    /// Of a part with no shared verdict.
    [[nodiscard]] ByteView code(std::size_t part) const;

private:
    struct Entry {
        std::uint32_t varint = 0;
        std::uint32_t offset = 0;
    };

    Bytes bytes_;
    SlotOrder order_;
    std::vector<Entry> entries_;
    std::size_t codesOffset_ = 0;
};

/// Takes the parts that have indexes, in order.
class BlockBuilder {
public:
    BlockBuilder(const SlotOrder& order, Slot slots);

    void addShared(Verdict verdict);
    void addCode(ByteView code);

    [[nodiscard]] Bytes finish() const;

private:
    Bytes head_;
    Bytes codes_;
};

} // namespace bagh
