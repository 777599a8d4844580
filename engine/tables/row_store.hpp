#pragma once

#include "engine/tables/cache.hpp"
#include "engine/tables/format/split.hpp"
#include "engine/tables/store.hpp"

namespace bagh {

/// A file of version 2, which has a block of distances for each row, and no position with a piece in hand.
class RowStore final : public Store {
public:
    /// Keeps up to `cacheBytes` of decoded blocks.
    [[nodiscard]] static Result<std::unique_ptr<RowStore>> open(TableReader reader, const Rules& rules,
                                                                std::size_t cacheBytes);

    RowStore(TableReader reader, Split split, std::size_t cacheBytes)
        : reader_(std::move(reader)), split_(std::move(split)), blocks_(cacheBytes) {}

    [[nodiscard]] const Split& split() const { return split_; }

    [[nodiscard]] const TableReader& reader() const override { return reader_; }
    [[nodiscard]] bool holdsStages() const override { return false; }
    [[nodiscard]] Result<Value> find(const Position& position) override;

    /// A tiger's slide stays in its block, so there is nothing to start on.
    void expect(const Position&) override {}

    /// The bytes of a block of `size` positions, for `distanceAt`, past the cache.
    [[nodiscard]] Result<Bytes> decode(std::size_t section, std::size_t size) const;

private:
    TableReader reader_;
    Split split_;
    Cache<Bytes> blocks_;
};

} // namespace bagh
