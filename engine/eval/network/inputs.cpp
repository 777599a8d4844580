#include "engine/eval/network/inputs.hpp"

namespace bagh::network {
namespace {

/// The `pieces` in a patch, as a number in base 3 with a 1 for each.
std::uint16_t digits(NarrowSet patch, NarrowSet pieces) {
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
    : board_(std::move(board)), plan_(std::move(plan)), layouts_(*board_->narrow(), plan_.pack.tigers), goatSteps_(4),
      layoutRows_(layouts_.size()) {
    const std::span patches = plan_.patches;
    for (std::size_t group = 0; group < activeCount(); ++group) {
        firstRows_[group] = static_cast<std::uint16_t>(rowCount_);
        if (group < patches.size()) rowCount_ += (2U * digits(patches[group], patches[group])) + 1;
        if (group == patches.size()) rowCount_ += layouts_.size();
    }
    rowCount_ += static_cast<std::size_t>(2 * (plan_.mostHand + 1) * plan_.mostNeeded);

    for (std::size_t layout = 0; layout < layouts_.size(); ++layout) {
        ActiveRows& rows = layoutRows_[layout] = firstRows_;
        for (std::size_t patch = 0; patch < patches.size(); ++patch)
            rows[patch] += static_cast<std::uint16_t>(2 * digits(patches[patch], layouts_[layout]));
        rows[patches.size()] += static_cast<std::uint16_t>(layout);
    }
    for (std::size_t byte = 0; byte < goatSteps_.size(); ++byte)
        for (std::uint32_t bits = 0; bits < 256; ++bits)
            for (std::size_t patch = 0; patch < patches.size(); ++patch)
                goatSteps_[byte][bits][patch] = digits(patches[patch], NarrowSet(bits << 8 * byte));
}

Inputs::Image Inputs::mirror(NarrowPosition position) const {
    const Layouts::Match match = layouts_.find(position.tigers);
    position.tigers = layouts_[match.layout];
    position.goats = match.symmetry(position.goats);
    return {position, match.layout, static_cast<std::size_t>(&match.symmetry - board_->narrow()->symmetries().data())};
}

ActiveRows Inputs::read(const Image& image, int capturesNeeded) const {
    const NarrowPosition position = image.position;
    ActiveRows rows = layoutRows_[image.layout];
    for (std::size_t byte = 0; byte < 4; ++byte) {
        const ActiveRows& steps = goatSteps_[byte][position.goats.bits() >> 8 * byte & 255];
        for (std::size_t group = 0; group < steps.size(); ++group)
            rows[group] += steps[group];
    }
    const int hand = std::min<int>(position.hand, plan_.mostHand);
    const int counts = (hand * plan_.mostNeeded) + std::clamp(capturesNeeded, 1, plan_.mostNeeded) - 1;
    rows[activeCount() - 1] += static_cast<std::uint16_t>((2 * counts) + static_cast<int>(position.side));
    return rows;
}

} // namespace bagh::network
