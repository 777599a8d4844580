#pragma once

#include "engine/tables/cache.hpp"
#include "engine/tables/format/block.hpp"
#include "engine/tables/format/model.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/part_array.hpp"

namespace bagh {

/// The values that a table file holds, those with the tigers to move, decoded as they are asked for.
/// Errors give the cause, and leave the file's name to the caller.
class Store {
public:
    [[nodiscard]] static Result<std::unique_ptr<Store>> open(const std::filesystem::path& path, const Rules& rules);

    Store(TableReader reader, const Rules& rules);

    [[nodiscard]] const TableReader& reader() const { return reader_; }

    /// The tigers must be to move, and short of their target. Only sliding positions have distances.
    [[nodiscard]] Result<Value> find(NarrowPosition position);

    /// Lets the disk start on the block of these tigers, so that several reads overlap.
    void expect(std::size_t hand, NarrowSet tigers);

    /// Decodes one layout's part of a hand into `verdicts`, past the cache, and gives the order of its slots.
    [[nodiscard]] Result<SlotOrder> unpack(std::size_t hand, std::size_t layout, const PartArray<Verdict>& verdicts);

private:
    /// Each hand has its model's section, and then a block for each layout.
    [[nodiscard]] std::size_t modelSection(std::size_t hand) const { return hand * (layouts_.size() + 1); }

    [[nodiscard]] Result<Cache<Model>::Handle> model(std::size_t hand);
    [[nodiscard]] Result<Cache<Block>::Handle> block(std::size_t hand, std::size_t layout);
    [[nodiscard]] Result<Bytes> decode(std::size_t hand, const Block& block, std::size_t part);

    TableReader reader_;
    Rules rules_;
    Layouts layouts_;
    std::vector<Parts> partsByHand_;
    Cache<Model> models_;
    Cache<Block> blocks_;
    Cache<Bytes> parts_;
};

} // namespace bagh
