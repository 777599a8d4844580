#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"

namespace bagh {

/// Whether every goat starts on the board, and so does every tiger but at most one, for which there is room.
[[nodiscard]] inline bool startsFull(const Rules& rules) {
    return rules.goats() == rules.variant().herd.size() && rules.variant().tigersInHand <= 1 &&
           rules.goats() + rules.tigers() <= rules.board().points().size();
}

/// Refuses a game that can have no tables on any machine.
inline Status checkSolvable(const Rules& rules) {
    const std::string& name = rules.variant().name;
    if (rules.hasStacks()) return error("{} cannot be solved: it has stacks, which tables cannot hold", name);
    if (rules.board().narrow() == nullptr && !startsFull(rules))
        return error("{} cannot be solved: it has {} points, and tables hold at most {} unless the game starts full",
                     name, rules.board().size(), NarrowSet::capacity);
    return {};
}

} // namespace bagh
