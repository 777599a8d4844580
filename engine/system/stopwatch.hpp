#pragma once

#include <chrono>
#include <utility>

namespace bagh {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// Counts only the time in which this process runs. A process is not told of every kind of pause (Ctrl-Z, a suspended
/// job, a frozen container), so its owner looks often, and a long gap between two looks is taken for one.
class Stopwatch {
public:
    /// The longest that the owner may wait between two calls of `elapsed`.
    static constexpr Duration step = std::chrono::milliseconds(10);

    [[nodiscard]] Duration elapsed() {
        const Instant now = std::chrono::steady_clock::now();
        if (const Duration gap = now - std::exchange(lastLook_, now); gap < shortestPause) elapsed_ += gap;
        return elapsed_;
    }

private:
    static constexpr Duration shortestPause = 6 * step;

    Instant lastLook_ = std::chrono::steady_clock::now();
    Duration elapsed_{};
};

} // namespace bagh
