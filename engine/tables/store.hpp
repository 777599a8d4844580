#pragma once

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/value.hpp"

#include <memory>

namespace bagh {

/// The values that a table file holds, those with the tigers to move, decoded as they are asked for.
/// Errors give the cause, and leave the file's name to the caller.
class Store {
public:
    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    [[nodiscard]] virtual const TableReader& reader() const = 0;

    /// Whether it has positions with a tiger in hand. If not, they follow from their moves.
    [[nodiscard]] virtual bool holdsStages() const = 0;

    /// The tigers must be to move, and short of their target. Only sliding positions have distances.
    [[nodiscard]] virtual Result<Value> find(const Position& position) = 0;

    /// Lets the disk start on the block of such a position, so that several reads overlap.
    virtual void expect(const Position& position) = 0;

protected:
    [[nodiscard]] static Error malformed() { return error("it is damaged: a block cannot be decoded"); }
};

/// The kind of store that the file's version calls for.
[[nodiscard]] Result<std::unique_ptr<Store>> openStore(InputFile file, const Rules& rules, std::size_t cacheBytes);

} // namespace bagh
