// The method is Michel Van den Bergh's, as used by Fishtest and fastchess.
#include "tools/match/statistics/sprt.hpp"

#include "engine/support/text.hpp"
#include "tools/match/players/engine_spec.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <vector>

namespace bagh {
namespace {

using Shares = std::vector<double>;

constexpr double unseenCount = 1e-3; ///< stands in for a count of 0, so that every score stays possible
constexpr double normalizedEloUnit = std::numbers::ln10 / 800;
constexpr double maxElo = 400;
constexpr int halvings = 64;

/// The standard deviation of a score is looked for on a grid of logarithms, and each peak is then narrowed down.
constexpr double deviationStep = 0.25;
constexpr int deviationSteps = 72;
constexpr int narrowings = 26;

/// How far the `seen` distribution of scores is from the likeliest under which `value(score)` averages 0, as their
/// Kullback-Leibler divergence. It has the sign of the seen average.
///
/// That distribution is `seen / (1 + m * value)`, under which the average falls as the Lagrange multiplier m grows.
template <typename Value>
double signedDivergence(const Shares& seen, Value value) {
    std::vector<double> values(seen.size());
    for (std::size_t i = 0; i < seen.size(); ++i)
        values[i] = value(scoreAt(i, seen.size()));
    const auto [least, most] = std::ranges::minmax(values);
    if (most <= 0 || least >= 0) return std::copysign(std::numeric_limits<double>::infinity(), least);

    double low = -1 / most;
    double high = -1 / least;
    double multiplier = 0;
    for (int step = 0; step < halvings; ++step) {
        multiplier = std::midpoint(low, high);
        double average = 0;
        for (std::size_t i = 0; i < seen.size(); ++i)
            average += seen[i] * values[i] / (1 + (multiplier * values[i]));
        (average > 0 ? low : high) = multiplier;
    }
    double divergence = 0;
    for (std::size_t i = 0; i < seen.size(); ++i)
        divergence += seen[i] * std::log1p(multiplier * values[i]);
    return std::copysign(divergence, multiplier);
}

/// The same for a mean that is `lead` > 0 standard deviations above one half. That condition is not linear, but the
/// distributions that lead by at least so much are those on the upper side of one of its tangents, of which there is
/// one for each deviation. So the highest of the tangents' divergences counts, and there may be several peaks.
double signedDivergenceFromLead(const Shares& seen, double lead) {
    const auto atTangent = [&](double logDeviation) {
        const double deviation = std::exp(logDeviation);
        return signedDivergence(seen, [&](double score) {
            const double offset = score - 0.5 - (lead * deviation);
            return offset + (lead * (deviation - (offset * offset / deviation)) / 2);
        });
    };
    std::vector<double> heights(deviationSteps);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = atTangent(-deviationStep * static_cast<double>(i));

    double highest = std::ranges::max(heights);
    for (std::size_t i = 1; i + 1 < heights.size(); ++i) {
        if (heights[i] <= heights[i - 1] || heights[i] < heights[i + 1]) continue;
        std::pair peak{heights[i], -deviationStep * static_cast<double>(i)};
        for (int round = 1; round <= narrowings; ++round) {
            const double step = std::ldexp(deviationStep, -round);
            for (const double place : {peak.second - step, peak.second + step})
                peak = std::max(peak, {atTangent(place), place});
        }
        highest = std::max(highest, peak.first);
    }
    return highest;
}

/// How much less likely each trial is under the hypothesis than under its own distribution, as a logarithm.
double divergenceFrom(Shares seen, double elo, bool normalized) {
    if (!normalized || elo == 0)
        return std::abs(signedDivergence(seen, [mean = scoreOfElo(elo)](double score) { return score - mean; }));
    if (elo < 0) std::ranges::reverse(seen);
    const double gamesPerTrial = static_cast<double>(seen.size() - 1) / 2;
    return std::abs(signedDivergenceFromLead(seen, std::abs(elo) * normalizedEloUnit * std::sqrt(gamesPerTrial)));
}

Status setKey(Sprt& sprt, const std::string& key, const std::string& value) {
    if (key == "model") {
        sprt.normalized = equalsIgnoreCase(value, "normalized");
        if (sprt.normalized || equalsIgnoreCase(value, "logistic")) return {};
        return error("the model must be logistic or normalized, not {}", quote(value));
    }
    const bool isElo = key == "elo0" || key == "elo1";
    if (!isElo && key != "alpha" && key != "beta")
        return error("--sprt takes elo0=, elo1=, alpha=, beta= and model=, not {}", quote(key));
    const auto number = isElo ? parseDecimal(value, key, -maxElo, maxElo) : parseDecimal(value, key, 1e-6, 0.49);
    if (!number) return number.error();
    if (isElo)
        (key == "elo0" ? sprt.elo0 : sprt.elo1) = *number;
    else
        (key == "alpha" ? sprt.alpha : sprt.beta) = *number;
    return {};
}

} // namespace

double Sprt::lowerBound() const {
    return std::log(beta / (1 - alpha));
}

double Sprt::upperBound() const {
    return std::log((1 - beta) / alpha);
}

double Sprt::logLikelihoodRatio(ScoreCounts counts) const {
    if (std::ranges::max(counts) == 0) return 0;
    Shares seen;
    for (const std::int64_t count : counts)
        seen.push_back(std::max(static_cast<double>(count), unseenCount));
    const double trials = std::accumulate(seen.begin(), seen.end(), 0.0);
    for (double& share : seen)
        share /= trials;
    return trials * (divergenceFrom(seen, elo0, normalized) - divergenceFrom(seen, elo1, normalized));
}

std::string_view Sprt::verdict(ScoreCounts counts) const {
    const double ratio = logLikelihoodRatio(counts);
    if (ratio >= upperBound()) return "H1";
    return ratio <= lowerBound() ? "H0" : "none";
}

Result<Sprt> parseSprt(std::span<const std::string> words) {
    Sprt sprt;
    for (const std::string& word : words) {
        const auto [key, value] = splitSetting(word).value_or(OptionValue(word, ""));
        if (auto set = setKey(sprt, toLower(key), value); !set) return set.error();
    }
    if (sprt.elo0 >= sprt.elo1) return error("elo0 ({}) must be less than elo1 ({})", sprt.elo0, sprt.elo1);
    return sprt;
}

} // namespace bagh
