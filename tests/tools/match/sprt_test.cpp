// The SPRT's ratio beside one that is found in another way: Newton's method fits a distribution to a mean and a
// variance, and a scan tries each pair of those that the hypothesis allows.

#include "engine/support/random.hpp"
#include "tests/tools/match/matches.hpp"
#include "tools/match/statistics/sprt.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numbers>
#include <numeric>

namespace bagh::test {
namespace {

/// Beyond any divergence that can be met.
constexpr double impossible = 12;

/// Each score's share, and the two quantities that have to average 0.
struct Term {
    double share, first, second;
};

double logSum(const std::vector<Term>& terms, double a, double b) {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.share * std::log1p((a * term.first) + (b * term.second));
    return sum;
}

double divergenceByNewton(const std::vector<Term>& terms) {
    double a = 0;
    double b = 0;
    double height = 0;
    for (int round = 0; round < 500 && height < impossible; ++round) {
        std::array<double, 2> slope{};
        std::array<double, 3> bend{0, 0, 1e-30};
        for (const Term& term : terms) {
            const double scale = 1 + (a * term.first) + (b * term.second);
            const double u = term.first / scale;
            const double v = term.second / scale;
            slope = {slope[0] + (term.share * u), slope[1] + (term.share * v)};
            bend = {bend[0] + (term.share * u * u), bend[1] + (term.share * u * v), bend[2] + (term.share * v * v)};
        }
        const double determinant = (bend[0] * bend[2]) - (bend[1] * bend[1]);
        double stepA = ((bend[2] * slope[0]) - (bend[1] * slope[1])) / determinant;
        double stepB = ((bend[0] * slope[1]) - (bend[1] * slope[0])) / determinant;
        if (std::abs((stepA * slope[0]) + (stepB * slope[1])) < 1e-14) return height;
        for (int halvings = 0; !(logSum(terms, a + stepA, b + stepB) > height); ++halvings) {
            if (halvings == 50) return height;
            stepA /= 2;
            stepB /= 2;
        }
        height = logSum(terms, a += stepA, b += stepB);
    }
    return impossible;
}

double divergenceAt(const std::vector<double>& shares, double mean, std::optional<double> deviation) {
    std::vector<Term> terms;
    for (const double share : shares) {
        const double offset = scoreAt(terms.size(), shares.size()) - mean;
        terms.push_back({share, offset, deviation ? (offset * offset) - (*deviation * *deviation) : 0});
    }
    return divergenceByNewton(terms);
}

double leastDivergence(const std::vector<double>& shares, double elo, bool normalized) {
    if (!normalized || elo == 0) return divergenceAt(shares, 1 / (1 + std::pow(10, -elo / 400)), std::nullopt);
    const double lead = elo * std::numbers::ln10 / 800 * (shares.size() == 5 ? std::numbers::sqrt2 : 1);
    const auto at = [&](double deviation) { return divergenceAt(shares, 0.5 + (lead * deviation), deviation); };
    // No distribution with a mean so far from one half has a deviation outside these.
    const double most = 0.5 / std::sqrt(1 + (lead * lead));
    const double least = std::abs(lead) / (1 + (lead * lead)) / static_cast<double>(shares.size() - 1) / 2;
    constexpr int places = 40;
    const double ratio = std::pow(most / least, 1.0 / places);
    std::vector<double> heights{impossible};
    for (int i = 1; i < places; ++i)
        heights.push_back(at(least * std::pow(ratio, i)));
    heights.push_back(impossible);

    double lowest = impossible;
    for (std::size_t i = 1; i < places; ++i) {
        if (heights[i] >= heights[i - 1] || heights[i] > heights[i + 1]) continue;
        std::pair best{heights[i], least * std::pow(ratio, i)};
        for (int round = 1; round <= 24; ++round)
            for (const double way : {-1, 1}) {
                const double deviation = best.second * std::pow(ratio, std::ldexp(way, -round));
                best = std::min(best, {at(deviation), deviation});
            }
        lowest = std::min(lowest, best.first);
    }
    return lowest;
}

double expectedRatio(const Sprt& sprt, const std::vector<std::int64_t>& counts) {
    std::vector<double> shares(counts.begin(), counts.end());
    std::ranges::replace(shares, 0.0, 0.001);
    const double trials = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= trials;
    return trials *
           (leastDivergence(shares, sprt.elo0, sprt.normalized) - leastDivergence(shares, sprt.elo1, sprt.normalized));
}

} // namespace

TEST_CASE("the SPRT's ratio is right for any bounds, in both models") {
    Random random(1);
    const std::vector<double> bounds{-400, -250, -120, -30, -2, 0, 0.5, 5, 60, 180, 250, 400};
    const std::vector<std::int64_t> sizes{0, 0, 1, 3, 20, 100, 2000};
    for (int trial = 0; trial < 150; ++trial) {
        const auto [elo0, elo1] = std::minmax({random.pick(bounds), random.pick(bounds)});
        const Sprt sprt{.elo0 = elo0, .elo1 = elo1, .normalized = trial % 4 != 0};
        std::vector<std::int64_t> counts(trial % 3 == 0 ? 3 : 5);
        std::ranges::generate(counts, [&] { return random.pick(sizes); });
        if (elo0 == elo1 || std::ranges::max(counts) == 0) continue;
        INFO(fmt::format("{} to {}, normalized {}: {}", elo0, elo1, sprt.normalized, fmt::join(counts, " ")));
        CHECK(sprt.logLikelihoodRatio(counts) == doctest::Approx(expectedRatio(sprt, counts)).epsilon(0.001));
    }
}

TEST_CASE("an engine that wins nearly every game passes any test, and its opponent none") {
    for (const bool normalized : {false, true}) {
        for (const double elo : {5, 100, 250, 400}) {
            CHECK(Sprt{.elo1 = elo, .normalized = normalized}.verdict(std::vector<std::int64_t>{0, 0, 1, 9, 990}) ==
                  "H1");
            CHECK(Sprt{.elo0 = -elo, .elo1 = 0, .normalized = normalized}.verdict(
                      std::vector<std::int64_t>{990, 9, 1, 0, 0}) == "H0");
        }
    }
}

} // namespace bagh::test
