#include "engine/eval/network/inputs.hpp"

namespace bagh::network {
namespace {

/// The `pieces` in a patch, as a number in base 3 with a 1 for each.
std::uint16_t digits(PointSet patch, PointSet pieces) {
    unsigned number = 0;
    unsigned place = 1;
    for (const Point point : patch) {
        number += pieces.contains(point) ? place : 0;
        place *= 3;
    }
    return static_cast<std::uint16_t>(number);
}

} // namespace

Inputs::Inputs(std::shared_ptr<const Board> board, InputPlan plan)
    : board_(std::move(board)), plan_(std::move(plan)), goatSteps_((board_->size() + 7) / 8) {
    if (board_->narrow() != nullptr) layouts_.emplace(*board_->narrow(), plan_.pack.tigers);
    const std::vector<PointSet> layouts = listLayouts();
    const std::span patches = plan_.patches;

    std::size_t groups = 0;
    const auto addGroup = [&](std::size_t rows) {
        firstRows_[groups++] = static_cast<std::uint16_t>(rowCount_);
        rowCount_ += rows;
    };
    for (const PointSet patch : patches)
        addGroup((2U * digits(patch, patch)) + 1);
    addGroup(layouts.size());
    for (const std::size_t rows : std::span(roomGroupSizes).first(plan_.roomGroups()))
        addGroup(rows);
    addGroup(2 * (static_cast<std::size_t>(plan_.mostHand) + 1) * static_cast<std::size_t>(plan_.mostNeeded));

    for (std::size_t layout = 0; layout < layouts.size(); ++layout) {
        ActiveRows& rows = layoutRows_.emplace_back(firstRows_);
        for (std::size_t patch = 0; patch < patches.size(); ++patch)
            rows[patch] += static_cast<std::uint16_t>(2 * digits(patches[patch], layouts[layout]));
        rows[patches.size()] += static_cast<std::uint16_t>(layout);
    }
    for (std::size_t byte = 0; byte < goatSteps_.size(); ++byte)
        for (std::uint64_t bits = 0; bits < 256; ++bits)
            for (std::size_t patch = 0; patch < patches.size(); ++patch)
                goatSteps_[byte][bits][patch] = digits(patches[patch], PointSet(bits << 8 * byte));
}

std::vector<PointSet> Inputs::listLayouts() const {
    std::vector<PointSet> layouts;
    if (layouts_) {
        for (std::size_t layout = 0; layout < layouts_->size(); ++layout)
            layouts.emplace_back((*layouts_)[layout]);
        return layouts;
    }
    const std::uint64_t count = binomial(static_cast<int>(board_->size()), plan_.pack.tigers);
    for (std::uint64_t bits = (std::uint64_t{1} << plan_.pack.tigers) - 1; layouts.size() < count;
         bits = nextCombination(bits))
        layouts.emplace_back(bits);
    return layouts;
}

Inputs::Image Inputs::mirror(PointSet tigers, PointSet goats) const {
    if (layouts_) {
        const Layouts::Match match = layouts_->find(NarrowSet(tigers));
        return {PointSet(match.symmetry(NarrowSet(goats))), match.layout};
    }
    Image image{goats};
    for (int seen = 0; const Point point : tigers)
        image.layout += static_cast<std::size_t>(binomial(static_cast<int>(point), ++seen));
    return image;
}

ActiveRows Inputs::read(const Image& image, int capturesNeeded, const Room& room) const {
    // Written so that the compiler keeps the sums in vector registers.
    const auto plus = [](ActiveRows sums, const ActiveRows& steps) {
#pragma GCC unroll 32
        for (std::size_t group = 0; group < steps.size(); ++group)
            sums[group] += steps[group];
        return sums;
    };
    ActiveRows rows = layoutRows_[image.layout];
    for (std::uint64_t goats = image.goats.bits(); const auto& stepsOfByte : goatSteps_) {
        rows = plus(rows, stepsOfByte[goats & 255]);
        goats >>= 8;
    }
    for (std::size_t group = 0; group < plan_.roomGroups(); ++group)
        rows[plan_.patches.size() + 1 + group] += room[group];
    const int hand = std::min(image.hand, plan_.mostHand);
    const int counts = (hand * plan_.mostNeeded) + std::clamp(capturesNeeded, 1, plan_.mostNeeded) - 1;
    rows[activeCount() - 1] += static_cast<std::uint16_t>((2 * counts) + static_cast<int>(image.side));
    return rows;
}

} // namespace bagh::network
