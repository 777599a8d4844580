#pragma once

#include "engine/search/score.hpp"

#include <algorithm>

namespace bagh {

/// Mixes a position's own evaluation into what a shallow search of it finds. The best of many estimates is too often
/// the one that errs the most, and the evaluation a ply earlier errs in another way. Forced scores pass unchanged.
class Blend {
public:
    /// The evaluation's share is in eighths.
    constexpr Blend(Score standing, int share) : own_(standing * share), rest_(whole - share) {}

    [[nodiscard]] constexpr Score of(Score found) const {
        return isForced(found) ? found : ((found * rest_) + own_) >> wholeBits;
    }

    /// The least that the search must find for the blend to reach `bound`.
    [[nodiscard]] constexpr Score leastFor(Score bound) const {
        if (isForced(bound)) return bound;
        const int needed = (bound * whole) - own_;
        const int least = needed > 0 ? (needed + rest_ - 1) / rest_ : needed / rest_;
        return std::clamp(least, 1 - leastForcedScore, leastForcedScore);
    }

private:
    static constexpr int wholeBits = 3;
    static constexpr int whole = 1 << wholeBits;

    int own_;
    int rest_;
};

} // namespace bagh
