#include "engine/game/rules.hpp"

#include <cassert>
#include <tuple>

namespace bagh {

bool sameSetUp(const Variant& a, const Variant& b) {
    const auto setUp = [](const Variant& of) {
        return std::tie(of.tigers, of.tigersInHand, of.herd, of.stacks, of.first, of.jumps, of.board->plan());
    };
    return setUp(a) == setUp(b);
}

Result<Rules> Rules::make(Variant variant, HouseRules house) {
    if (house.goats != 0 && house.goats < variant.herdSize())
        return error("{} starts with {} goats on the board, so it cannot be played with {}", variant.name,
                     variant.herdSize(), house.goats);
    return Rules(std::move(variant), house);
}

Rules::Rules(Variant variant, HouseRules house)
    : variant_(std::move(variant)), narrowBoard_(variant_.board->narrow()),
      goats_(house.goats != 0 ? house.goats : variant_.goats),
      captures_(house.captures != 0 ? house.captures : variant_.captures), repetition_(house.repetition),
      quietLimit_(house.quietLimit) {
    assert(goats_ >= variant_.herdSize());
}

Position Rules::start() const {
    return {.tigers = variant_.tigers,
            .goats = variant_.herd,
            .hand = static_cast<std::uint8_t>(goats_ - variant_.herdSize()),
            .side = variant_.first,
            .tigersInHand = static_cast<std::uint8_t>(variant_.tigersInHand),
            .stacks = variant_.stacks};
}

} // namespace bagh
