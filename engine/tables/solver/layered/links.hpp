#pragma once

#include "engine/system/memory.hpp"
#include "engine/tables/solver/layered/row_workers.hpp"
#include "engine/tables/solver/layered/shape.hpp"

namespace bagh::layered {

/// A goat's slide from, to or among the high points, which leads to another row.
struct Link {
    std::uint32_t row;
    LowChange change;
};

/// The most links that a row can have.
[[nodiscard]] std::size_t mostLinks(const Board& board, PointSet low);

/// The links of each row of a layer. A slide is its own way back, so they are also the rows that lead to it.
class Links {
public:
    Links(const Shape& shape, const RowWorkers& workers);

    /// By their symmetries, and first of all those that keep the lanes.
    [[nodiscard]] std::span<const Link> of(std::size_t row) const {
        return links_.as<Link>().subspan(row * most_, counts_[row]);
    }

private:
    void add(const Shape& shape, const Row& row);

    std::size_t most_;
    Pages links_;
    std::vector<std::uint16_t> counts_;
};

} // namespace bagh::layered
