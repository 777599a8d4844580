#pragma once

#include "engine/support/result.hpp"
#include "engine/tables/part_array.hpp"

#include <filesystem>

namespace bagh {

/// One hand of a table file, decoded whole into a byte for each position: for work that asks about millions of them.
class Layer {
public:
    /// The positions with the tigers to move and this `hand`.
    [[nodiscard]] static Result<Layer> load(const std::filesystem::path& file, const Rules& rules, int hand,
                                            unsigned threads);

    /// The tigers' verdict on one of the layer's positions, or on a position whose goats' moves lead to them.
    [[nodiscard]] Verdict forTigers(NarrowPosition position) const;

private:
    Layer(const Rules& rules, int hand);

    Rules rules_;
    Layouts layouts_;
    PartArray<Verdict> verdicts_;
    std::vector<NarrowMap> indexers_;
};

} // namespace bagh
