#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"

namespace bagh {

/// Refuses a game that can have no tables on any machine.
inline Status checkSolvable(const Rules& rules) {
    const std::string& name = rules.variant().name;
    if (rules.hasStacks()) return error("{} cannot be solved: it has stacks, which tables cannot hold", name);
    if (rules.board().narrow() == nullptr)
        return error("{} cannot be solved: it has {} points, and tables hold at most {}", name, rules.board().size(),
                     NarrowSet::capacity);
    return {};
}

} // namespace bagh
