#include "engine/train/hand_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bagh::train {
namespace {

constexpr int passes = 6;
constexpr double firstRate = 0.1;

/// The score, in logits, at which a win is as likely as not. Its negative is the same for a loss.
constexpr double drawMargin = 5;

constexpr double leastCaptureLogit = 0.01;

double logistic(double logit) {
    return 1 / (1 + std::exp(-logit));
}

} // namespace

void countExamples(const Rules& rules, const Examples& examples, std::size_t count, Random& random,
                   std::vector<CountedExample>& counted) {
    std::size_t total = 0;
    for (const auto& own : examples)
        total += own.size();
    for (const auto& own : examples) {
        for (std::size_t given = 0; given < count * own.size(); given += total) {
            const Example example = random.pick(own);
            Position position = example.position();
            position.captured = static_cast<std::uint8_t>(rules.captures() - example.capturesNeeded);
            counted.push_back({countFeatures(rules.graph<PointSet>(), position, example.capturesNeeded),
                               handMadeStage(position), example.forTigers});
        }
    }
    random.shuffle(counted);
}

Result<std::array<Features, handMadeStages>> fitHandMade(std::span<const CountedExample> examples) {
    // Ordinal regression, by AdaGrad.
    using Reals = std::array<double, feature::count>;
    std::array<Reals, handMadeStages> weights{};
    std::array<Reals, handMadeStages> squares{};
    for (int pass = 0; pass < passes; ++pass) {
        for (const auto& [counts, stage, verdict] : examples) {
            const double score = std::inner_product(counts.begin(), counts.end(), weights[stage].begin(), 0.0);
            const double error = logistic(score - drawMargin) - (verdict == Verdict::win ? 1 : 0) -
                                 logistic(-score - drawMargin) + (verdict == Verdict::loss ? 1 : 0);
            for (std::size_t i = 0; i < counts.size(); ++i) {
                const double slope = error * counts[i];
                squares[stage][i] += slope * slope;
                weights[stage][i] -= firstRate * slope / std::sqrt(squares[stage][i] + 1);
            }
        }
    }
    // A game that starts with every goat on the board has no examples of the first stages.
    const std::size_t first = examples.empty() ? 0 : std::ranges::min(examples, {}, &CountedExample::stage).stage;
    const double capture = weights[first][feature::captured];
    if (capture < leastCaptureLogit)
        return error("the examples show no gain in a capture, so the weights have no scale");
    const double scale = 100 / capture;
    std::array<Features, handMadeStages> rounded{};
    for (std::size_t stage = 0; stage < handMadeStages; ++stage)
        std::ranges::transform(weights[stage], rounded[stage].begin(),
                               [&](double weight) { return static_cast<int>(std::lround(scale * weight)); });
    return rounded;
}

} // namespace bagh::train
