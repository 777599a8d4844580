// The method is Michel Van den Bergh's, as used by Fishtest and fastchess.
#include "tools/match/statistics/sprt.hpp"

#include "engine/support/text.hpp"
#include "tools/match/players/engine_spec.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace bagh {
namespace {

using Shares = std::vector<double>;

constexpr double unseenCount = 1e-3; ///< stands in for a count of 0, so that every score stays possible
constexpr double normalizedEloUnit = std::numbers::ln10 / 800;
constexpr double maxElo = 400;
constexpr int halvings = 80;
constexpr int refinements = 20;

template <typename Function>
std::vector<double> atEachScore(std::size_t size, Function function) {
    std::vector<double> values(size);
    for (std::size_t i = 0; i < size; ++i)
        values[i] = function(scoreAt(i, size));
    return values;
}

double expectation(const Shares& shares, const std::vector<double>& values) {
    return std::inner_product(shares.begin(), shares.end(), values.begin(), 0.0);
}

/// The likeliest distribution, given the `seen` one, under which the `values` average 0. They must have both signs.
/// It is `seen / (1 + m * value)`, and the average falls as the Lagrange multiplier m grows.
Shares likeliestWithZeroMean(const Shares& seen, const std::vector<double>& values) {
    double low = -1 / std::ranges::max(values);
    double high = -1 / std::ranges::min(values);
    Shares shares(seen.size());
    for (int step = 0; step < halvings; ++step) {
        const double multiplier = std::midpoint(low, high);
        for (std::size_t i = 0; i < seen.size(); ++i)
            shares[i] = seen[i] / (1 + (multiplier * values[i]));
        (expectation(shares, values) > 0 ? low : high) = multiplier;
    }
    return shares;
}

/// The same for a distribution whose mean is `lead` standard deviations above one half. That condition is not linear,
/// so each round meets its tangent at the last round's answer.
Shares likeliestWithLead(const Shares& seen, double lead) {
    const std::size_t size = seen.size();
    Shares shares(size, 1 / static_cast<double>(size));
    for (int round = 0; round < refinements; ++round) {
        const double mean = expectation(shares, atEachScore(size, [](double score) { return score; }));
        const auto squaredOffset = [&](double score) { return (score - mean) * (score - mean); };
        const double variance = expectation(shares, atEachScore(size, squaredOffset));
        const auto tangent = atEachScore(size, [&](double score) {
            return score - 0.5 - (lead * (variance + squaredOffset(score)) / (2 * std::sqrt(variance)));
        });
        if (std::ranges::min(tangent) >= 0 || std::ranges::max(tangent) <= 0) break;
        shares = likeliestWithZeroMean(seen, tangent);
    }
    return shares;
}

Shares likeliest(const Shares& seen, double elo, bool normalized) {
    const double gamesPerTrial = static_cast<double>(seen.size() - 1) / 2;
    if (normalized) return likeliestWithLead(seen, elo * normalizedEloUnit * std::sqrt(gamesPerTrial));
    return likeliestWithZeroMean(seen, atEachScore(seen.size(), [&](double score) { return score - scoreOfElo(elo); }));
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

    const Shares underH0 = likeliest(seen, elo0, normalized);
    const Shares underH1 = likeliest(seen, elo1, normalized);
    double ratio = 0;
    for (std::size_t i = 0; i < seen.size(); ++i)
        ratio += trials * seen[i] * std::log(underH1[i] / underH0[i]);
    return ratio;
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
