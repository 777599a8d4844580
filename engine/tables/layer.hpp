#pragma once

#include "engine/support/result.hpp"
#include "engine/tables/part_array.hpp"
#include "engine/tables/stages.hpp"

#include <filesystem>

namespace bagh {

/// One hand of a table file, decoded whole into a byte for each position: for work that asks about millions of them.
class Layer {
public:
    /// The positions with the tigers to move and these `hands`.
    [[nodiscard]] static Result<Layer> load(const std::filesystem::path& file, const Rules& rules, Hands hands,
                                            unsigned threads);

    /// The tigers' verdict on one of the layer's positions, or on a position whose goats' moves lead to them.
    [[nodiscard]] Verdict forTigers(NarrowPosition position) const;
    [[nodiscard]] Verdict forTigers(const Position& position) const { return forTigers(withinStage(position)); }

private:
    Layer(const Rules& rules, int hand);

    Rules rules_; ///< of its stage
    Layouts layouts_;
    PartArray<Verdict> verdicts_;
    std::vector<NarrowMap> indexers_;
};

} // namespace bagh
