#include "engine/tables/cube_store.hpp"

#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/verdict_codec.hpp"

#include <cstring>

namespace bagh {
namespace {

constexpr std::size_t modelCacheBytes = std::size_t{48} << 20;

} // namespace

Result<std::unique_ptr<CubeStore>> CubeStore::open(TableReader reader, const Rules& rules, std::size_t cacheBytes) {
    if (rules.board().narrow() == nullptr) return error("it was made for other rules");
    auto store = std::make_unique<CubeStore>(std::move(reader), rules, cacheBytes);
    if (store->reader().sectionCount() != store->sectionCount_) return error("its index is damaged");
    return store;
}

CubeStore::CubeStore(TableReader reader, const Rules& rules, std::size_t cacheBytes)
    : reader_(std::move(reader)), rules_(rules), models_(modelCacheBytes), blocks_(cacheBytes / 3),
      parts_(cacheBytes / 3 * 2) {
    for (int stage = 0; stage < stageCount(rules); ++stage)
        layoutsByStage_.emplace_back(rules.narrowBoard(), rules.tigers() - stage);
    for (int hand = 0; hand <= rules.goats(); ++hand) {
        for (int stage = 0; stage < stageCount(rules); ++stage) {
            const Layouts& layouts = layoutsByStage_[static_cast<std::size_t>(stage)];
            groups_.push_back(
                {&layouts, Parts(stageRules(rules, stage), hand), sectionCount_, hand == 0 && stage == 0});
            sectionCount_ += 1 + layouts.size();
        }
    }
}

Result<Value> CubeStore::find(const Position& position) {
    const Group& group = groupOf(Hands::of(position));
    const auto [layout, symmetry] = group.layouts->find(NarrowSet(position.tigers));
    const auto found = block(group, layout);
    if (!found) return found.error();
    const Block& holder = **found;

    const Parts& parts = group.parts;
    const std::uint32_t index = holder.order().index(symmetry(NarrowSet(position.goats)));
    const std::size_t part = parts.partOf(index);
    if (const auto verdict = holder.sharedVerdict(part)) return Value{*verdict};

    const std::uint64_t key = std::uint64_t{group.blockSection(layout)} << 32 | part;
    auto bytes = parts_.find(key);
    if (!bytes) {
        auto decoded = decode(group, holder, part);
        if (!decoded) return decoded.error();
        const std::size_t size = decoded->capacity();
        bytes = parts_.add(key, *std::move(decoded), size);
    }
    if (group.hasDistances) return valueOf(distanceAt(*bytes, parts.size(part), parts.rankOf(index)));
    return Value{static_cast<Verdict>((*bytes)[parts.rankOf(index)])};
}

void CubeStore::expect(const Position& position) {
    const Group& group = groupOf(Hands::of(position));
    const std::size_t section = group.blockSection(group.layouts->find(NarrowSet(position.tigers)).layout);
    if (blocks_.find(section)) return;
    reader_.expect(section);
    if (!group.hasDistances && !models_.find(group.modelSection)) reader_.expect(group.modelSection);
}

Result<SlotOrder> CubeStore::unpack(Hands hands, std::size_t layout, const PartArray<Verdict>& verdicts) {
    const Group& group = groupOf(hands);
    const auto found = block(group, layout);
    if (!found) return found.error();
    const Block& holder = **found;
    for (std::size_t part = 0; part < verdicts.parts().count(); ++part) {
        const std::span into = verdicts.part(layout, part);
        if (const auto verdict = holder.sharedVerdict(part)) {
            std::ranges::fill(into, *verdict);
            continue;
        }
        const auto bytes = decode(group, holder, part);
        if (!bytes) return bytes.error();
        if (!group.hasDistances) std::memcpy(into.data(), bytes->data(), into.size());
        for (std::size_t rank = 0; group.hasDistances && rank < into.size(); ++rank)
            into[rank] = verdictOf(distanceAt(*bytes, into.size(), rank));
    }
    return holder.order();
}

Result<Cache<Model>::Handle> CubeStore::model(const Group& group) {
    if (auto known = models_.find(group.modelSection)) return known;
    const auto bytes = reader().read(group.modelSection);
    if (!bytes) return bytes.error();
    auto decoded = decodeModel(*bytes);
    if (!decoded) return malformed();
    const std::size_t size = std::span(decoded->rows).size_bytes() + std::span(decoded->cells).size_bytes();
    return models_.add(group.modelSection, *std::move(decoded), size);
}

Result<Cache<Block>::Handle> CubeStore::block(const Group& group, std::size_t layout) {
    const std::size_t section = group.blockSection(layout);
    if (auto known = blocks_.find(section)) return known;
    auto bytes = reader().read(section);
    if (!bytes) return bytes.error();
    auto parsed =
        Block::parse(*std::move(bytes), group.parts, rules_.narrowBoard().points() - (*group.layouts)[layout]);
    if (!parsed) return malformed();
    const std::size_t size = parsed->memory();
    return blocks_.add(section, *std::move(parsed), size);
}

Result<Bytes> CubeStore::decode(const Group& group, const Block& block, std::size_t part) {
    const Parts& parts = group.parts;
    if (group.hasDistances) {
        auto distances = decodeDistances(block.code(part), parts.size(part));
        if (!distances) return malformed();
        return *std::move(distances);
    }
    const auto odds = model(group);
    if (!odds) return odds.error();
    return decodeVerdicts(block.code(part), parts, part, **odds);
}

} // namespace bagh
