#include "engine/eval/network/judge.hpp"

#include <algorithm>

namespace bagh::network {
namespace {

/// The logistic function is tabulated in sixteenths, out to this logit.
constexpr int farthestLogit = 12;
constexpr int stepBits = 4;

/// It uses only the four operations, which give the same table on every machine.
constexpr auto chances = [] {
    constexpr double ratio = 1.0644944589178594; // e to the power of 1/16
    constexpr std::size_t middle = farthestLogit << stepBits;
    std::array<std::uint16_t, (2 * middle) + 1> table{};
    double odds = 1;
    for (std::size_t step = 0; step <= middle; ++step, odds *= ratio) {
        table[middle + step] = static_cast<std::uint16_t>(65536 * odds / (1 + odds));
        table[middle - step] = static_cast<std::uint16_t>(65536 / (1 + odds));
    }
    return table;
}();

/// A sure result is worth `sureScore`. The slope on top of that tells apart long shots, and results that are all but
/// sure, so that the search makes headway in both. Below the least telling logit there is only noise.
constexpr int sureScore = 200;
constexpr int slope = 115;
constexpr int leastTellingLogit = -6;

constexpr int pressureSlope = 50;
constexpr int sureVerdictScore = 800;

/// Between sure draws the goats decide, so that a gift is taken and none is made.
/// Elsewhere the chances already hold the captures, and the slope is steep enough to outweigh this.
constexpr int captureScore = 90;

int worth(int logit, Scale scale) {
    if (scale == Scale::pressure) return pressureSlope * logit;
    const auto shareOf = [&](int score) { return (score * chanceOf(logit)) >> (16 - signalBits); };
    if (scale == Scale::verdict) return shareOf(sureVerdictScore);
    return shareOf(sureScore) + (slope * std::max(logit - (leastTellingLogit * (1 << signalBits)), 0));
}

} // namespace

int chanceOf(int logit) {
    constexpr int farthest = farthestLogit << signalBits;
    return chances[static_cast<std::size_t>(std::clamp(logit, -farthest, farthest) + farthest) >>
                   (signalBits - stepBits)];
}

int logitOf(int chance) {
    const auto step = std::min(std::ranges::lower_bound(chances, chance) - chances.begin(), std::ssize(chances) - 1);
    return static_cast<int>(step - (farthestLogit << stepBits)) * (1 << (signalBits - stepBits));
}

Judge::Judge(std::shared_ptr<const Network> network, Scale scale, std::shared_ptr<ScoreCache> cache)
    : network_(std::move(network)), scale_(scale), cache_(cache ? std::move(cache) : std::make_shared<ScoreCache>()) {}

Logits Judge::infer(const Inputs::Image& image, int capturesNeeded, const Room& room, std::size_t head) const {
    const ActiveRows active = network_->inputs.read(image, capturesNeeded, room);
    return network::infer(network_->weights.rows.data(), std::span(active).first(network_->inputs.activeCount()),
                          network_->weights.heads[head]);
}

int Judge::scoreOf(Logits logits, int captured) const {
    const int score = (worth(logits.win, scale_) - worth(logits.loss, scale_)) / (1 << signalBits);
    return std::clamp(score + (scale_ == Scale::chances ? captureScore * captured : 0), -30000, 30000);
}

} // namespace bagh::network
