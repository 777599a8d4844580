#include "engine/tables/row_store.hpp"

#include "engine/tables/format/distance_codec.hpp"

namespace bagh {

Result<std::unique_ptr<RowStore>> RowStore::open(TableReader reader, const Rules& rules, std::size_t cacheBytes) {
    if (reader.sectionCount() == 0) return error("its index is damaged");
    const auto head = reader.read(0);
    if (!head) return head.error();
    const PointSet low(ByteReader(*head).number<std::uint64_t>());
    if (!Split::allowsLow(rules.board(), low) || rules.goats() + rules.tigers() > rules.board().points().size())
        return malformed();
    if (Split::countSections(rules, low) != static_cast<double>(reader.sectionCount()))
        return error("its index is damaged");
    return std::make_unique<RowStore>(std::move(reader), Split(rules, low), cacheBytes);
}

Result<Value> RowStore::find(const Position& position) {
    if (position.hand > 0) return error("they are for a game that starts full, and this position has a goat in hand");
    const auto [section, index, size] = split_.locate(position.tigers, position.goats);
    auto bytes = blocks_.find(section);
    if (!bytes) {
        auto decoded = decode(section, size);
        if (!decoded) return decoded.error();
        const std::size_t memory = decoded->capacity();
        bytes = blocks_.add(section, *std::move(decoded), memory);
    }
    return valueOf(distanceAt(*bytes, size, index));
}

Result<Bytes> RowStore::decode(std::size_t section, std::size_t size) const {
    const auto code = reader().read(section);
    if (!code) return code.error();
    auto distances = decodeDistances(*code, size);
    if (!distances) return malformed();
    return *std::move(distances);
}

} // namespace bagh
