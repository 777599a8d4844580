#include "engine/tables/store.hpp"

#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/verdict_codec.hpp"

#include <cstring>

namespace bagh {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;
constexpr std::size_t modelCacheBytes = 48 * mebibyte;
constexpr std::size_t blockCacheBytes = 32 * mebibyte;
constexpr std::size_t partCacheBytes = 64 * mebibyte;

Error malformed() {
    return error("it is damaged: a block cannot be decoded");
}

} // namespace

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& path, const Rules& rules) {
    auto reader = TableReader::open(path, fingerprint(rules));
    if (!reader) return reader.error();
    auto store = std::make_unique<Store>(*std::move(reader), rules);
    if (store->reader_.sectionCount() != store->modelSection(store->partsByHand_.size()))
        return error("its index is damaged");
    return store;
}

Store::Store(TableReader reader, const Rules& rules)
    : reader_(std::move(reader)), rules_(rules), layouts_(rules.narrowBoard(), rules.tigers()),
      models_(modelCacheBytes), blocks_(blockCacheBytes), parts_(partCacheBytes) {
    for (int hand = 0; hand <= rules.goats(); ++hand)
        partsByHand_.emplace_back(rules, hand);
}

Result<Value> Store::find(NarrowPosition position) {
    const auto [layout, symmetry] = layouts_.find(position.tigers);
    const auto found = block(position.hand, layout);
    if (!found) return found.error();
    const Block& holder = **found;

    const Parts& parts = partsByHand_[position.hand];
    const std::uint32_t index = holder.order().index(symmetry(position.goats));
    const std::size_t part = parts.partOf(index);
    if (const auto verdict = holder.sharedVerdict(part)) return Value{*verdict};

    const std::uint64_t key = std::uint64_t{modelSection(position.hand) + layout} << 32 | part;
    auto bytes = parts_.find(key);
    if (!bytes) {
        auto decoded = decode(position.hand, holder, part);
        if (!decoded) return decoded.error();
        const std::size_t size = decoded->capacity();
        bytes = parts_.add(key, *std::move(decoded), size);
    }
    if (position.isSliding()) return valueOf(distanceAt(*bytes, parts.size(part), parts.rankOf(index)));
    return Value{static_cast<Verdict>((*bytes)[parts.rankOf(index)])};
}

void Store::expect(std::size_t hand, NarrowSet tigers) {
    const std::size_t section = modelSection(hand) + 1 + layouts_.find(tigers).layout;
    if (!blocks_.find(section)) reader_.expect(section);
}

Result<SlotOrder> Store::unpack(std::size_t hand, std::size_t layout, const PartArray<Verdict>& verdicts) {
    const auto found = block(hand, layout);
    if (!found) return found.error();
    const Block& holder = **found;
    for (std::size_t part = 0; part < verdicts.parts().count(); ++part) {
        const std::span into = verdicts.part(layout, part);
        if (const auto verdict = holder.sharedVerdict(part)) {
            std::ranges::fill(into, *verdict);
            continue;
        }
        const auto bytes = decode(hand, holder, part);
        if (!bytes) return bytes.error();
        if (hand > 0) std::memcpy(into.data(), bytes->data(), into.size());
        for (std::size_t rank = 0; hand == 0 && rank < into.size(); ++rank)
            into[rank] = valueOf(distanceAt(*bytes, into.size(), rank)).verdict;
    }
    return holder.order();
}

Result<Cache<Model>::Handle> Store::model(std::size_t hand) {
    if (auto known = models_.find(hand)) return known;
    const auto bytes = reader_.read(modelSection(hand));
    if (!bytes) return bytes.error();
    auto decoded = decodeModel(*bytes);
    if (!decoded) return malformed();
    const std::size_t size = std::span(decoded->rows).size_bytes() + std::span(decoded->cells).size_bytes();
    return models_.add(hand, *std::move(decoded), size);
}

Result<Cache<Block>::Handle> Store::block(std::size_t hand, std::size_t layout) {
    const std::size_t section = modelSection(hand) + 1 + layout;
    if (auto known = blocks_.find(section)) return known;
    auto bytes = reader_.read(section);
    if (!bytes) return bytes.error();
    auto parsed = Block::parse(*std::move(bytes), partsByHand_[hand], rules_.narrowBoard().points() - layouts_[layout]);
    if (!parsed) return malformed();
    const std::size_t size = parsed->memory();
    return blocks_.add(section, *std::move(parsed), size);
}

Result<Bytes> Store::decode(std::size_t hand, const Block& block, std::size_t part) {
    const Parts& parts = partsByHand_[hand];
    if (hand == 0) {
        auto distances = decodeDistances(block.code(part), parts.size(part));
        if (!distances) return malformed();
        return *std::move(distances);
    }
    const auto odds = model(hand);
    if (!odds) return odds.error();
    return decodeVerdicts(block.code(part), parts, part, **odds);
}

} // namespace bagh
