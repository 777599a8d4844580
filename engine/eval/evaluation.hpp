#pragma once

#include "engine/game/rules.hpp"

namespace bagh {

/// No evaluation goes beyond this, for either side.
inline constexpr int maxEvaluation = 3000;

/// The hand-made judgement of a position, on any board.
class Evaluator {
public:
    explicit Evaluator(const Rules& rules) : rules_(rules) {}

    /// In hundredths of a goat, for the side to move. It does not look at captures that are about to happen.
    [[nodiscard]] int evaluate(Position position) const;

private:
    Rules rules_;
};

} // namespace bagh
