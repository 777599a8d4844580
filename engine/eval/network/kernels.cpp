#include "engine/eval/network/kernels.hpp"

// The plain scalar target has no dot product of pairs; the emulated vectors stand in for it.
#define HWY_BROKEN_EMU128 0

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/network/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace bagh::network::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, 32> shorts;
constexpr hn::Repartition<std::int32_t, decltype(shorts)> ints;
constexpr hn::Rebind<std::int8_t, decltype(shorts)> bytes;

using Shorts = hn::Vec<decltype(shorts)>;
using Ints = hn::Vec<decltype(ints)>;

struct alignas(64) Signals {
    std::array<std::int16_t, denseWidth> values;
};

HWY_INLINE Shorts widened(const std::int8_t* weights) {
    return hn::PromoteTo(shorts, hn::Load(bytes, weights));
}

/// Adds the products of pairs of lanes to `sum`.
HWY_INLINE Ints addDots(Ints sum, Shorts pairs, const std::int16_t* weights) {
    Ints spare = hn::Zero(ints);
    sum = hn::Add(
        sum, hn::RearrangeToOddPlusEven(
                 hn::ReorderWidenMulAccumulate(ints, pairs, hn::Load(shorts, weights), hn::Zero(ints), spare), spare));
    return sum;
}

template <std::size_t InputCount>
HWY_INLINE Signals dense(const Dense<InputCount>& layer, const std::int16_t* inputs) {
    const std::size_t lanes = hn::Lanes(ints);
    alignas(64) std::array<std::int32_t, denseWidth> sums; // NOLINT(*-member-init): all are stored below
    for (std::size_t output = 0; output < denseWidth; output += 2 * lanes) {
        Ints low = hn::Load(ints, &layer.biases[output]);
        Ints high = hn::Load(ints, &layer.biases[output + lanes]);
#pragma GCC unroll 16
        for (std::size_t input = 0; input < InputCount; input += 2) {
            std::int32_t pair = 0;
            std::memcpy(&pair, inputs + input, sizeof pair);
            const Shorts pairs = hn::BitCast(shorts, hn::Set(ints, pair));
            low = addDots(low, pairs, &layer.weights[layer.at(input, output)]);
            high = addDots(high, pairs, &layer.weights[layer.at(input, output + lanes)]);
        }
        hn::Store(low, ints, &sums[output]);
        hn::Store(high, ints, &sums[output + lanes]);
    }
    Signals signals; // NOLINT(*-member-init): as above
    for (std::size_t output = 0; output < denseWidth; ++output)
        signals.values[output] = static_cast<std::int16_t>(std::clamp(sums[output] >> weightBits, 0, maxSignal));
    return signals;
}

HWY_INLINE void addUp(RowSum& sum, const Row* rows, RowNumbers active) {
    // As many sums as stay in registers.
    constexpr std::size_t together = 8;
    const std::size_t lanes = hn::Lanes(shorts);
    for (std::size_t at = 0; at < rowWidth; at += together * lanes) {
        std::array<Shorts, together> sums{}; // NEON's vectors need the braces, but are not zeroed by them
#pragma GCC unroll 8
        for (std::size_t i = 0; i < together; ++i)
            sums[i] = hn::Zero(shorts);
        for (const std::size_t row : active) {
            const std::int8_t* const weights = &rows[row].weights[at];
#pragma GCC unroll 8
            for (std::size_t i = 0; i < together; ++i)
                sums[i] = hn::Add(sums[i], widened(weights + (i * lanes)));
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < together; ++i)
            hn::Store(sums[i], shorts, &sum.sums[at + (i * lanes)]);
    }
}

/// What is exported must not be `HWY_INLINE`: on ARM64 it is called directly, from code for another target.
void sumRows(RowSum& sum, const Row* rows, RowNumbers active) {
    addUp(sum, rows, active);
}

Logits infer(const Row* rows, RowNumbers active, const Head& head) {
    RowSum sum; // NOLINT(*-member-init): stored next
    for (const std::size_t row : active)
        for (std::size_t at = 0; at < rowWidth; at += 64)
            __builtin_prefetch(&rows[row].weights[at]);
    addUp(sum, rows, active);
    alignas(64) std::array<std::int16_t, productCount> products; // NOLINT(*-member-init): all are stored below
    const auto clamped = [&](std::size_t at) HWY_ATTR {
        return hn::Clamp(hn::Load(shorts, &sum.sums[at]), hn::Zero(shorts), hn::Set(shorts, 1 << rowBits));
    };
    for (std::size_t at = 0; at < productCount; at += hn::Lanes(shorts))
        hn::Store(hn::ShiftRight<(2 * rowBits) - signalBits>(hn::Mul(clamped(at), clamped(at + productCount))), shorts,
                  &products[at]);

    const Signals first = dense(head.first, products.data());
    const Signals second = dense(head.second, first.values.data());
    const auto logit = [&](std::size_t output) HWY_ATTR {
        Ints dots = hn::Zero(ints);
        for (std::size_t at = 0; at < denseWidth; at += hn::Lanes(shorts))
            dots = addDots(dots, hn::Load(shorts, &second.values[at]), &head.outputWeights[output][at]);
        return (hn::GetLane(hn::SumOfLanes(ints, dots)) + head.outputBiases[output]) >> weightBits;
    };
    return {logit(0), logit(1)};
}

} // namespace
} // namespace bagh::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh::network {

HWY_EXPORT(sumRows);
HWY_EXPORT(infer);

void sumRows(RowSum& sum, const Row* rows, RowNumbers active) {
    HWY_DYNAMIC_DISPATCH(sumRows)(sum, rows, active);
}

Logits infer(const Row* rows, RowNumbers active, const Head& head) {
    return HWY_DYNAMIC_DISPATCH(infer)(rows, active, head);
}

} // namespace bagh::network
#endif
