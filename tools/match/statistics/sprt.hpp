#pragma once

#include "engine/support/result.hpp"
#include "tools/match/statistics/elo.hpp"

#include <string>
#include <string_view>

namespace bagh {

/// A generalised sequential probability ratio test of H0, "the difference is `elo0`", against H1, "it is `elo1`".
struct Sprt {
    double elo0 = 0;
    double elo1 = 5;
    double alpha = 0.05;     ///< the chance of accepting H1 when H0 is true
    double beta = 0.05;      ///< the reverse
    bool normalized = false; ///< the bounds are in normalized Elo, which does not shrink as draws grow common

    [[nodiscard]] double lowerBound() const;
    [[nodiscard]] double upperBound() const;

    /// Between the likeliest distributions of scores that the two hypotheses allow.
    [[nodiscard]] double logLikelihoodRatio(ScoreCounts counts) const;

    /// "H0" or "H1" for the one that is accepted, or "none" yet.
    [[nodiscard]] std::string_view verdict(ScoreCounts counts) const;
};

/// Reads `elo0=`, `elo1=`, `alpha=`, `beta=` and `model=` words.
[[nodiscard]] Result<Sprt> parseSprt(std::span<const std::string> words);

} // namespace bagh
