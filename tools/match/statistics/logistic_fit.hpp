#pragma once

#include "tools/match/statistics/cholesky.hpp"

#include <optional>

namespace bagh {

/// Games in which one side's expected score is the logistic function of the same sum of unknowns.
struct Trials {
    std::size_t plus = 0;
    std::size_t minus = 0;
    std::optional<std::size_t> bonus; ///< a third unknown, which is added
    double offset = 0;                ///< and so is this

    double games = 0;
    double points = 0;
    double squares = 0; ///< the sum of the squares of the games' scores
};

/// The unknowns of greatest likelihood, with a draw as half a win and half a loss.
class LogisticFit {
public:
    /// Each unknown is drawn towards 0 as hard as its `pull`, which is the inverse of a variance. There must be enough
    /// of that to leave one finite answer.
    LogisticFit(std::vector<Trials> trials, std::vector<double> pulls);

    [[nodiscard]] double value(std::size_t unknown) const { return values_[unknown]; }

    /// How little the games and the pull hold an unknown: its variance, were there no draws.
    [[nodiscard]] double slack(std::size_t unknown) const;

    /// Of the sum of the unknowns with these weights, by how widely the scores really scatter.
    [[nodiscard]] double variance(const std::vector<double>& weights) const;

private:
    [[nodiscard]] double logLikelihood(const std::vector<double>& values) const;
    bool improve();
    void measureScatter();

    std::vector<Trials> trials_;
    std::vector<double> pulls_;
    std::vector<double> values_;
    Cholesky curvature_;
    std::vector<double> scatter_; ///< the variance of the points of each of the `trials_`
};

} // namespace bagh
