#include "engine/train/learner.hpp"

#include "engine/support/parallel.hpp"

#include <algorithm>
#include <cmath>

namespace bagh::train {
namespace {

using namespace network;

constexpr float rowRate = 0.005F;
constexpr float headRate = 0.002F;
constexpr float rowDecay = 0.03F;
constexpr float headDecay = 0.01F;
constexpr float rowBound = 127.0F / (1 << rowBits);
constexpr float headBound = maxWeight >> weightBits;

/// Sums start about here, so that most of them pass the clamp.
constexpr float firstSum = 0.3F;
constexpr float pieceSpread = 0.06F;

void randomize(std::span<float> numbers, float spread, Random& random) {
    for (float& number : numbers)
        number = spread * ((static_cast<float>(random.next() >> 40) * 0x1p-23F) - 1);
}

/// Each row of a patch starts as the sum of its pieces' rows, so that a rare pattern starts out like its neighbours.
void randomizePatch(std::span<FloatRow> rows, int points, Random& random) {
    for (std::size_t filled = 1; points-- > 0; filled *= 3) {
        for (const std::size_t piece : {1U, 2U}) {
            FloatRow own{};
            randomize(own.weights, pieceSpread, random);
            for (std::size_t rest = 0; rest < filled; ++rest)
                std::ranges::transform(rows[rest].weights, own.weights, rows[(piece * filled) + rest].weights.begin(),
                                       std::plus());
        }
    }
}

template <typename Visit>
void forEachLayer(Visit visit, auto&... heads) {
    visit(heads.first...);
    visit(heads.second...);
    visit(heads.output...);
}

template <typename Number>
Number rounded(float value, int bits) {
    return static_cast<Number>(std::lround(std::ldexp(value, bits)));
}

template <std::size_t InputCount>
void roundLayer(const FloatDense<InputCount>& values, Dense<InputCount>& layer) {
    for (std::size_t output = 0; output < denseWidth; ++output) {
        for (std::size_t input = 0; input < InputCount; ++input)
            layer.weights[layer.at(input, output)] =
                rounded<std::int16_t>(values.weights[(input * denseWidth) + output], weightBits);
        layer.biases[output] = rounded<std::int32_t>(values.biases[output], weightBits + signalBits);
    }
}

float unrounded(int number, int bits) {
    return std::ldexp(static_cast<float>(number), -bits);
}

template <std::size_t InputCount>
FloatDense<InputCount> unroundLayer(const Dense<InputCount>& layer) {
    FloatDense<InputCount> values{};
    for (std::size_t output = 0; output < denseWidth; ++output) {
        for (std::size_t input = 0; input < InputCount; ++input)
            values.weights[(input * denseWidth) + output] =
                unrounded(layer.weights[layer.at(input, output)], weightBits);
        values.biases[output] = unrounded(layer.biases[output], weightBits + signalBits);
    }
    return values;
}

} // namespace

Learner::Learner(std::size_t rowCount)
    : values_(rowCount), moments_(rowCount), squares_(rowCount), rounded_(rowCount), transposed_(headCount) {}

Learner::Learner(const Weights& weights) : Learner(weights.rows.size()) {
    rounded_ = weights.rows;
    for (std::size_t row = 0; row < rounded_.size(); ++row)
        std::ranges::transform(rounded_[row].weights, values_.rows[row].weights.begin(),
                               [](std::int8_t weight) { return unrounded(weight, rowBits); });
    for (std::size_t at = 0; at < headCount; ++at) {
        const Head& head = weights.heads[at];
        Dense<denseWidth> last{};
        for (std::size_t output = 0; output < head.outputBiases.size(); ++output) {
            last.biases[output] = head.outputBiases[output];
            for (std::size_t input = 0; input < denseWidth; ++input)
                last.weights[Dense<denseWidth>::at(input, output)] = head.outputWeights[output][input];
        }
        values_.heads[at] = {unroundLayer(head.first), unroundLayer(head.second), unroundLayer(last)};
        publishHead(at);
    }
}

Learner::Learner(const Inputs& inputs, Random random) : Learner(inputs.rowCount()) {
    const std::span patches = inputs.plan().patches;
    for (std::size_t patch = 0; patch < patches.size(); ++patch)
        randomizePatch(std::span(values_.rows).subspan(inputs.firstRow(patch)), patches[patch].size(), random);
    for (FloatRow& row : std::span(values_.rows).subspan(inputs.firstRow(inputs.activeCount() - 1)))
        row.weights.fill(firstSum);
    for (std::size_t row = 0; row < rounded_.size(); ++row)
        roundRow(values_.rows[row], rounded_[row]);

    // All heads start alike, so that they ask the same of the first layer.
    forEachLayer(
        [&](auto& layer) {
            randomize(layer.weights, std::sqrt(6.0F * denseWidth / static_cast<float>(layer.weights.size())), random);
        },
        values_.heads.front());
    std::ranges::fill(std::span(values_.heads).subspan(1), values_.heads.front());
    for (std::size_t head = 0; head < headCount; ++head)
        publishHead(head);
}

void Learner::step(std::span<Gradient> gradients, float pace, unsigned threads) {
    const auto steps = static_cast<float>(++steps_);
    const float momentScale = 1 / (1 - std::pow(Step::momentMemory, steps));
    const float squareScale = 1 / (1 - std::pow(Step::squareMemory, steps));
    const Step rowStep{pace * rowRate, rowDecay, rowBound, momentScale, squareScale};
    const Step headStep{pace * headRate, headDecay, headBound, momentScale, squareScale};

    forEachInParallel(headCount + gradients.front().usesByBand.size(), threads, [&](std::size_t part, unsigned) {
        if (part < headCount)
            moveHead(part, gradients, headStep);
        else
            moveBand(part - headCount, gradients, rowStep);
    });
    for (Gradient& gradient : gradients)
        gradient.sums.clear();
}

void Learner::moveBand(std::size_t band, std::span<Gradient> gradients, const Step& step) {
    Band slopes{};
    for (Gradient& gradient : gradients) {
        gatherBand(gradient, band, slopes);
        gradient.usesByBand[band].clear();
    }
    for (std::size_t row = band * rowsPerBand; row < std::min((band + 1) * rowsPerBand, rounded_.size()); ++row) {
        descend(values_.rows[row].weights, slopes[row % rowsPerBand].weights.data(), moments_.rows[row].weights.data(),
                squares_.rows[row].weights.data(), step);
        roundRow(values_.rows[row], rounded_[row]);
    }
}

void Learner::moveHead(std::size_t head, std::span<Gradient> gradients, const Step& step) {
    FloatHead& slopes = gradients.front().heads[head];
    const auto gatherLayer = [](auto& sum, auto& term) {
        moveOnto(sum.weights, term.weights.data());
        moveOnto(sum.biases, term.biases.data());
    };
    for (Gradient& other : gradients.subspan(1))
        forEachLayer(gatherLayer, slopes, other.heads[head]);
    const auto descendLayer = [&](auto& value, auto& slope, auto& moment, auto& square) {
        descend(value.weights, slope.weights.data(), moment.weights.data(), square.weights.data(), step);
        descend(value.biases, slope.biases.data(), moment.biases.data(), square.biases.data(), step);
    };
    forEachLayer(descendLayer, values_.heads[head], slopes, moments_.heads[head], squares_.heads[head]);
    publishHead(head);
}

void Learner::publishHead(std::size_t head) {
    const auto transpose = [](const auto& from, auto& to) {
        const std::size_t inputCount = from.weights.size() / denseWidth;
        for (std::size_t output = 0; output < denseWidth; ++output)
            for (std::size_t input = 0; input < inputCount; ++input)
                to.weights[(output * inputCount) + input] = from.weights[(input * denseWidth) + output];
    };
    forEachLayer(transpose, values_.heads[head], transposed_[head]);
}

Weights Learner::weights() const {
    Weights weights{rounded_};
    for (std::size_t at = 0; at < headCount; ++at) {
        const FloatHead& values = values_.heads[at];
        Head& head = weights.heads[at];
        roundLayer(values.first, head.first);
        roundLayer(values.second, head.second);
        Dense<denseWidth> last{};
        roundLayer(values.output, last);
        for (std::size_t output = 0; output < head.outputBiases.size(); ++output) {
            head.outputBiases[output] = last.biases[output];
            for (std::size_t input = 0; input < denseWidth; ++input)
                head.outputWeights[output][input] = last.weights[Dense<denseWidth>::at(input, output)];
        }
    }
    return weights;
}

void coarsen(std::span<Row> rows, int grain) {
    const double most = std::floor(static_cast<double>(INT8_MAX) / grain);
    for (Row& row : rows)
        for (std::int8_t& weight : row.weights)
            weight = static_cast<std::int8_t>(
                grain * std::clamp(std::nearbyint(static_cast<double>(weight) / grain), -most, most));
}

} // namespace bagh::train
