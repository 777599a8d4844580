#include "engine/tables/solver/packer.hpp"

#include "engine/tables/format/block.hpp"

namespace bagh {
namespace {

/// About this many layouts are enough to fit a model to.
constexpr std::size_t layoutsToTally = 64;

/// Another number would change the bytes of every table.
constexpr std::size_t seedsPerLayout = 33;

} // namespace

Bytes packDistances(const Space& space, const PartArray<Distance>& distances, std::size_t layout) {
    BlockBuilder builder(space.order(layout), space.slots());
    for (std::size_t part = 0; part < distances.parts().count(); ++part) {
        const std::span values = distances.part(layout, part);
        if (values.empty()) continue;
        if (std::ranges::all_of(values, [](Distance distance) { return distance == 0; })) {
            builder.addShared(Verdict::draw);
        } else {
            builder.addCode(encodeDistances(values));
        }
    }
    return builder.finish();
}

VerdictPacker::VerdictPacker(const Space& space, unsigned workers)
    : space_(space), likenesses_(space.layouts().size(), Likeness(space.slots())), orders_(space.layouts().size()),
      tallies_(workers) {}

void VerdictPacker::study(int hand, std::size_t layout, unsigned worker, Cube scratch) {
    const Random random((layout * seedsPerLayout) + static_cast<std::size_t>(hand));
    likenesses_[layout].observe(space_.cube(Side::tigers, layout), liveCounts(space_.rules(), hand), random);
    std::vector<Point> points = likenesses_[layout].chain();
    for (Point& point : points)
        point = space_.order(layout).point(point);
    orders_[layout] = SlotOrder(points);

    if (layout % (1 + (orders_.size() / layoutsToTally)) != 0) return;
    space_.reorder(layout, hand, orders_[layout], scratch);
    const Parts parts(space_.rules(), hand);
    for (std::size_t part = 0; part < parts.count(); ++part)
        if (const CubePart source{scratch, parts, part}; parts.size(part) != 0 && !sharedVerdict(source))
            tallyVerdicts(source, tallies_[worker]);
}

Bytes VerdictPacker::fit() {
    const Model model = fitModel(tallies_);
    encoder_ = VerdictEncoder(model);
    for (Tally& tally : tallies_)
        tally.clear();
    return encodeModel(model);
}

Bytes VerdictPacker::pack(int hand, std::size_t layout, Cube scratch) const {
    space_.reorder(layout, hand, orders_[layout], scratch);
    const Parts parts(space_.rules(), hand);
    BlockBuilder builder(orders_[layout], space_.slots());
    Bytes code;
    for (std::size_t part = 0; part < parts.count(); ++part) {
        if (parts.size(part) == 0) continue;
        const CubePart source{scratch, parts, part};
        if (const auto verdict = sharedVerdict(source)) {
            builder.addShared(*verdict);
        } else {
            code.clear();
            encoder_.encode(source, code);
            builder.addCode(code);
        }
    }
    return builder.finish();
}

} // namespace bagh
