#pragma once

#include "engine/game/layouts.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/stages.hpp"
#include "engine/tables/value.hpp"

#include <filesystem>
#include <memory>

namespace bagh {

/// The verdicts of one hand of a table file, decoded whole: for work that asks about millions of them. They take a byte
/// each, or a quarter of one if the file is of version 2.
class Layer {
public:
    /// What each version of the file has for this.
    class Verdicts;

    /// The memory that the largest can take.
    [[nodiscard]] static double mostBytes(const Rules& rules, TableVersion version);

    /// The positions with the tigers to move and these `hands`.
    [[nodiscard]] static Result<Layer> load(const std::filesystem::path& file, const Rules& rules, Hands hands,
                                            unsigned threads);

    /// The tigers' verdict on one of the layer's positions, or on a position whose goats' moves lead to them.
    [[nodiscard]] Verdict forTigers(const Position& position) const;
    [[nodiscard]] Verdict forTigers(NarrowPosition position) const { return forTigers(recast<PointSet>(position)); }

private:
    explicit Layer(std::shared_ptr<const Verdicts> verdicts) : verdicts_(std::move(verdicts)) {}

    std::shared_ptr<const Verdicts> verdicts_;
};

} // namespace bagh
