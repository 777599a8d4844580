#pragma once

#include "engine/eval/network/weights.hpp"

namespace bagh::train {

/// A dense layer in floating point: `denseWidth` weights for each input.
template <std::size_t InputCount>
struct alignas(64) FloatDense {
    std::array<float, InputCount * network::denseWidth> weights;
    std::array<float, network::denseWidth> biases;
};

/// The last layer is as wide as the others, so that one kernel serves all three. Only its first two outputs count.
struct FloatHead {
    FloatDense<network::productCount> first;
    FloatDense<network::denseWidth> second;
    FloatDense<network::denseWidth> output;
};

struct alignas(64) FloatRow {
    std::array<float, network::rowWidth> weights;
};

/// A number for each of a network's: its value, or a moment of its gradient.
struct Parameters {
    explicit Parameters(std::size_t rowCount) : rows(rowCount), heads(network::headCount) {}

    std::vector<FloatRow> rows;
    std::vector<FloatHead> heads;
};

/// Rows are moved a band at a time, which fits the nearest cache.
inline constexpr std::size_t rowsPerBand = 16;
using Band = std::array<FloatRow, rowsPerBand>;

/// What some of a step's examples ask of a network. Adding each example's slopes straight to its two dozen rows would
/// spend most of the training in waits for memory, so they are kept, and gathered by band.
struct Gradient {
    /// Each word holds the upper halves of two floats: of its own column, and of the one half a row on.
    struct alignas(64) SumSlopes {
        std::array<std::uint32_t, network::rowWidth / 2> words;
    };

    struct Use {
        std::uint16_t example = 0;
        std::uint16_t rowInBand = 0;
    };

    explicit Gradient(std::size_t rowCount)
        : heads(network::headCount), usesByBand((rowCount + rowsPerBand - 1) / rowsPerBand) {}

    std::vector<FloatHead> heads;
    std::vector<SumSlopes> sums; ///< by example
    std::vector<std::vector<Use>> usesByBand;
};

} // namespace bagh::train
