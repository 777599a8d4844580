#pragma once

#include "engine/tables/cache.hpp"
#include "engine/tables/format/block.hpp"
#include "engine/tables/format/model.hpp"
#include "engine/tables/part_array.hpp"
#include "engine/tables/stages.hpp"
#include "engine/tables/store.hpp"

namespace bagh {

/// A file of version 1, which has a block for each layout of each hand.
class CubeStore final : public Store {
public:
    /// Keeps up to `cacheBytes` of blocks and decoded parts, besides the models.
    [[nodiscard]] static Result<std::unique_ptr<CubeStore>> open(TableReader reader, const Rules& rules,
                                                                 std::size_t cacheBytes);

    CubeStore(TableReader reader, const Rules& rules, std::size_t cacheBytes);

    [[nodiscard]] const TableReader& reader() const override { return reader_; }
    [[nodiscard]] bool holdsStages() const override { return true; }
    [[nodiscard]] Result<Value> find(const Position& position) override;
    void expect(const Position& position) override;

    /// Decodes one layout's part of a hand into `verdicts`, past the cache, and gives the order of its slots.
    [[nodiscard]] Result<SlotOrder> unpack(Hands hands, std::size_t layout, const PartArray<Verdict>& verdicts);

private:
    /// The sections of one hand of one stage: its model, and then a block for each layout.
    struct Group {
        const Layouts* layouts;
        Parts parts;
        std::size_t modelSection;
        bool hasDistances;

        [[nodiscard]] std::size_t blockSection(std::size_t layout) const { return modelSection + 1 + layout; }
    };

    [[nodiscard]] const Group& groupOf(Hands hands) const {
        return groups_[(static_cast<std::size_t>(hands.goats) * layoutsByStage_.size()) +
                       static_cast<std::size_t>(hands.tigers)];
    }

    [[nodiscard]] Result<Cache<Model>::Handle> model(const Group& group);
    [[nodiscard]] Result<Cache<Block>::Handle> block(const Group& group, std::size_t layout);
    [[nodiscard]] Result<Bytes> decode(const Group& group, const Block& block, std::size_t part);

    TableReader reader_;
    Rules rules_;
    std::vector<Layouts> layoutsByStage_;
    std::vector<Group> groups_; ///< in the order of the file
    std::size_t sectionCount_ = 0;
    Cache<Model> models_;
    Cache<Block> blocks_;
    Cache<Bytes> parts_;
};

} // namespace bagh
