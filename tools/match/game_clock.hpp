#pragma once

#include "engine/search/limits.hpp"
#include "engine/system/stopwatch.hpp"

#include <algorithm>

namespace bagh {

/// One side's clock. It keeps the timer's full precision, so that rounding costs nothing over a long game.
class GameClock {
public:
    /// `control` gives `movesToGo` moves (or the whole game) `remaining`, and adds `increment` before each.
    explicit GameClock(Clock control)
        : control_(control), left_(control.remaining + control.increment), movesToGo_(control.movesToGo) {}

    /// Below zero while the side is living on the margin.
    [[nodiscard]] Duration left() const { return left_; }

    /// The lowest that it has stood after a move.
    [[nodiscard]] Milliseconds least() const { return std::chrono::floor<Milliseconds>(least_); }

    /// What an engine is told. Many take a time of 0 for no limit.
    [[nodiscard]] Clock reading() const {
        return {std::max(std::chrono::floor<Milliseconds>(left_), Milliseconds(1)), control_.increment, movesToGo_};
    }

    void charge(Duration spent) {
        left_ -= spent;
        least_ = std::min(least_, left_);
        left_ += control_.increment;
        if (movesToGo_ == 0) return;
        if (--movesToGo_ > 0) return;
        movesToGo_ = control_.movesToGo;
        left_ += control_.remaining;
    }

private:
    Clock control_;
    Duration left_;
    Duration least_ = left_;
    int movesToGo_;
};

} // namespace bagh
