#pragma once

#include "engine/game/rules.hpp"

#include <cassert>

/// A stage is the positions that have one number of tigers in hand. Tables lay each out as a game of its own, which has
/// only the tigers that stand on the board.
namespace bagh {

/// The pieces that are still to be placed.
struct Hands {
    int goats = 0;
    int tigers = 0;

    [[nodiscard]] static constexpr Hands of(const Position& position) { return {position.hand, position.tigersInHand}; }

    bool operator==(const Hands&) const = default;
};

[[nodiscard]] inline int stageCount(const Rules& rules) {
    return rules.variant().tigersInHand + 1;
}

[[nodiscard]] inline Rules stageRules(const Rules& rules, int tigersInHand) {
    assert(tigersInHand < stageCount(rules));
    Variant variant = rules.variant();
    variant.tigersInHand -= tigersInHand;
    return Rules(std::move(variant), {rules.goats(), rules.captures()});
}

/// A position as its stage's game has it.
template <typename Set>
[[nodiscard]] constexpr NarrowPosition withinStage(const PositionOn<Set>& position) {
    return {NarrowSet(position.tigers), NarrowSet(position.goats), position.hand, position.captured, position.side};
}

} // namespace bagh
