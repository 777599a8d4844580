#pragma once

#include "engine/game/position.hpp"

#include <array>
#include <cstdint>
#include <vector>

/// A network reads a position for the tigers:
///
///     sum of rows -> clamp to 0..1 -> first half times second half -> dense -> dense -> two logits
///
/// The logits are of "the tigers win" and "the tigers lose". All of it is in whole numbers, so that every machine and
/// instruction set gives the same answer.
namespace bagh::network {

inline constexpr std::size_t rowWidth = 256;
inline constexpr std::size_t productCount = rowWidth / 2;
inline constexpr std::size_t denseWidth = 32;

/// What stands for 1, as a power of two: in a row, between the dense layers, and in their weights.
inline constexpr int rowBits = 7;
inline constexpr int signalBits = 10;
inline constexpr int weightBits = 9;

/// These bounds keep every sum inside 32 bits.
inline constexpr int maxSignal = 8 << signalBits;
inline constexpr int maxWeight = 4 << weightBits;
inline constexpr int maxBias = 64 << (signalBits + weightBits);

struct alignas(64) Row {
    std::array<std::int8_t, rowWidth> weights;
};

struct alignas(64) RowSum {
    std::array<std::int16_t, rowWidth> sums;
};

template <std::size_t InputCount>
struct alignas(64) Dense {
    /// Inputs go in pairs, as vector dot products take them.
    [[nodiscard]] static constexpr std::size_t at(std::size_t input, std::size_t output) {
        return (input / 2 * 2 * denseWidth) + (2 * output) + (input % 2);
    }

    std::array<std::int16_t, InputCount * denseWidth> weights;
    std::array<std::int32_t, denseWidth> biases;
};

/// The layers after the first.
struct Head {
    Dense<productCount> first;
    Dense<denseWidth> second;
    alignas(64) std::array<std::array<std::int16_t, denseWidth>, 2> outputWeights;
    std::array<std::int32_t, 2> outputBiases;
};

inline constexpr std::size_t headCount = 8;

/// Each side to move has a head for the sliding phase, and three for the placement.
template <typename Set>
[[nodiscard]] constexpr std::size_t headOf(const PositionOn<Set>& position) {
    constexpr std::size_t handsPerHead = 5;
    const std::size_t stage = std::min((position.hand + handsPerHead - 1) / handsPerHead, (headCount / 2) - 1);
    return (2 * stage) + static_cast<std::size_t>(position.side);
}

struct Weights {
    std::vector<Row> rows;
    std::vector<Head> heads = std::vector<Head>(headCount);
};

/// Of the tigers, with `signalBits` bits after the point.
struct Logits {
    int win = 0;
    int loss = 0;

    bool operator==(const Logits&) const = default;
};

} // namespace bagh::network
