#include "tools/match/statistics/logistic_fit.hpp"

#include <utility>

namespace bagh {
namespace {

double sumOfTerms(const Trials& trials, const std::vector<double>& values) {
    return values[trials.plus] - values[trials.minus] + (trials.bonus ? values[*trials.bonus] : 0);
}

double expectedScore(const Trials& trials, const std::vector<double>& values) {
    return 1 / (1 + std::exp(-sumOfTerms(trials, values) - trials.offset));
}

/// Calls `visit(unknown, sign)`.
template <typename Visit>
void forEachTerm(const Trials& trials, Visit visit) {
    visit(trials.plus, 1.0);
    visit(trials.minus, -1.0);
    if (trials.bonus) visit(*trials.bonus, 1.0);
}

std::vector<double> unitVector(std::size_t size, std::size_t index) {
    std::vector<double> unit(size);
    unit[index] = 1;
    return unit;
}

} // namespace

LogisticFit::LogisticFit(std::vector<Trials> trials, std::vector<double> pulls)
    : trials_(std::move(trials)), pulls_(std::move(pulls)), values_(pulls_.size()) {
    constexpr int mostSteps = 200;
    for (int step = 0; step < mostSteps && improve();)
        ++step;
    measureScatter();
}

double LogisticFit::slack(std::size_t unknown) const {
    return curvature_.solve(unitVector(values_.size(), unknown))[unknown];
}

double LogisticFit::variance(const std::vector<double>& weights) const {
    const std::vector<double> sway = curvature_.solve(weights);
    double sum = 0;
    for (std::size_t i = 0; i < trials_.size(); ++i) {
        const double perPoint = sumOfTerms(trials_[i], sway);
        sum += scatter_[i] * perPoint * perPoint;
    }
    return sum;
}

double LogisticFit::logLikelihood(const std::vector<double>& values) const {
    double sum = 0;
    for (const Trials& trials : trials_) {
        const double lead = sumOfTerms(trials, values) + trials.offset;
        sum += (trials.points * lead) - (trials.games * (std::max(lead, 0.0) + std::log1p(std::exp(-std::abs(lead)))));
    }
    for (std::size_t i = 0; i < values.size(); ++i)
        sum -= pulls_[i] * values[i] * values[i] / 2;
    return sum;
}

/// A step of Newton's method, which is halved until it gains. Returns whether it went anywhere.
bool LogisticFit::improve() {
    constexpr double shortestStep = 1e-7;
    constexpr double longestStep = 4; // further on, the curvature may be too flat to go by
    HalfMatrix curvature;
    std::vector<double> slope;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        curvature.emplace_back(i + 1).back() = pulls_[i];
        slope.push_back(-pulls_[i] * values_[i]);
    }
    for (const Trials& trials : trials_) {
        const double score = expectedScore(trials, values_);
        forEachTerm(trials, [&](std::size_t i, double sign) {
            slope[i] += sign * (trials.points - (trials.games * score));
            forEachTerm(trials, [&](std::size_t j, double otherSign) {
                if (j <= i) curvature[i][j] += sign * otherSign * trials.games * score * (1 - score);
            });
        });
    }
    curvature_ = Cholesky(std::move(curvature));
    const std::vector<double> step = curvature_.solve(std::move(slope));
    double length = 0;
    for (const double part : step)
        length = std::max(length, std::abs(part));

    const double before = logLikelihood(values_);
    double share = longestStep / std::max(length, longestStep);
    while (share * length > shortestStep) {
        std::vector<double> moved = values_;
        for (std::size_t i = 0; i < moved.size(); ++i)
            moved[i] += share * step[i];
        if (logLikelihood(moved) > before) {
            values_ = std::move(moved);
            return true;
        }
        share /= 2;
    }
    return false;
}

/// Draws make scores scatter less than wins and losses would, and more so between some players than others. So each
/// meeting goes by its own scatter, blended with that of all games; and that, with the scatter of no draws.
void LogisticFit::measureScatter() {
    constexpr double gamesOfAll = 10;
    constexpr double gamesWithNoDraws = 4;
    HalfMatrix inverse;
    for (std::size_t i = 0; i < values_.size(); ++i)
        inverse.emplace_back(curvature_.solve(unitVector(values_.size(), i))).resize(i + 1);

    struct Spread {
        double seen;      ///< the sum of the squares of the scores' errors
        double undrawn;   ///< the variance of a game that cannot be drawn
        double freeGames; ///< those that the fit has not used up
    };
    std::vector<Spread> spreads;
    double allSeen = gamesWithNoDraws / 4;
    double allUndrawn = allSeen;
    for (const Trials& trials : trials_) {
        const double score = expectedScore(trials, values_);
        double slack = 0;
        forEachTerm(trials, [&](std::size_t i, double sign) {
            forEachTerm(trials, [&](std::size_t j, double otherSign) {
                slack += sign * otherSign * inverse[std::max(i, j)][std::min(i, j)];
            });
        });
        const double undrawn = score * (1 - score);
        spreads.push_back({trials.squares - (2 * score * trials.points) + (trials.games * score * score), undrawn,
                           trials.games * std::max(1 - (undrawn * slack), 0.0)});
        allSeen += spreads.back().seen;
        allUndrawn += undrawn * spreads.back().freeGames;
    }
    for (std::size_t i = 0; i < trials_.size(); ++i) {
        const auto [seen, undrawn, freeGames] = spreads[i];
        const double usual = undrawn * allSeen / allUndrawn;
        scatter_.push_back(trials_[i].games * (seen + (gamesOfAll * usual)) / (freeGames + gamesOfAll));
    }
}

} // namespace bagh
