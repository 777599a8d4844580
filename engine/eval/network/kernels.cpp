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

using RowList = std::span<const Row* const>;

HWY_INLINE void changeSum(RowSum& sum, bool fromZero, RowList added, RowList removed) {
    const std::size_t lanes = hn::Lanes(shorts);
    for (std::size_t at = 0; at < rowWidth; at += 4 * lanes) {
        std::int16_t* const sums = &sum.sums[at];
        Shorts a = fromZero ? hn::Zero(shorts) : hn::Load(shorts, sums);
        Shorts b = fromZero ? hn::Zero(shorts) : hn::Load(shorts, sums + lanes);
        Shorts c = fromZero ? hn::Zero(shorts) : hn::Load(shorts, sums + (2 * lanes));
        Shorts d = fromZero ? hn::Zero(shorts) : hn::Load(shorts, sums + (3 * lanes));
        for (const Row* row : added) {
            a = hn::Add(a, widened(&row->weights[at]));
            b = hn::Add(b, widened(&row->weights[at + lanes]));
            c = hn::Add(c, widened(&row->weights[at + (2 * lanes)]));
            d = hn::Add(d, widened(&row->weights[at + (3 * lanes)]));
        }
        for (const Row* row : removed) {
            a = hn::Sub(a, widened(&row->weights[at]));
            b = hn::Sub(b, widened(&row->weights[at + lanes]));
            c = hn::Sub(c, widened(&row->weights[at + (2 * lanes)]));
            d = hn::Sub(d, widened(&row->weights[at + (3 * lanes)]));
        }
        hn::Store(a, shorts, sums);
        hn::Store(b, shorts, sums + lanes);
        hn::Store(c, shorts, sums + (2 * lanes));
        hn::Store(d, shorts, sums + (3 * lanes));
    }
}

void accumulate(Accumulator& accumulator, const Row* rows, const ActiveRows& wanted, std::size_t count) {
    std::array<const Row*, ActiveRows().size()> added;   // NOLINT(*-member-init): filled as far as it is used
    std::array<const Row*, ActiveRows().size()> removed; // NOLINT(*-member-init)
    std::size_t changes = 0;
    for (std::size_t group = 0; group < count; ++group) {
        added[changes] = &rows[wanted[group]];
        removed[changes] = &rows[accumulator.rows[group]];
        changes += wanted[group] != accumulator.rows[group] ? 1U : 0U;
    }
    if (accumulator.isSet && 2 * changes < count) {
        changeSum(accumulator.sum, false, {added.data(), changes}, {removed.data(), changes});
    } else {
        for (std::size_t group = 0; group < count; ++group)
            added[group] = &rows[wanted[group]];
        changeSum(accumulator.sum, true, {added.data(), count}, {});
    }
    accumulator.rows = wanted;
    accumulator.isSet = true;
}

Logits infer(const RowSum& sum, const Head& head) {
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

HWY_EXPORT(accumulate);
HWY_EXPORT(infer);

void accumulate(Accumulator& accumulator, const Row* rows, const ActiveRows& wanted, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(accumulate)(accumulator, rows, wanted, count);
}

Logits infer(const RowSum& sum, const Head& head) {
    return HWY_DYNAMIC_DISPATCH(infer)(sum, head);
}

} // namespace bagh::network
#endif
