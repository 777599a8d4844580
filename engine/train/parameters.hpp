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

/// A number for each of a network's: its value, its gradient, or a moment of that.
struct Parameters {
    explicit Parameters(std::size_t rowCount) : rows(rowCount), heads(network::headCount) {}

    std::vector<FloatRow> rows;
    std::vector<FloatHead> heads;
};

/// The slopes of the sums of rows that one step's examples made. Adding each straight to its two dozen rows would spend
/// most of the training in waits for memory; kept a slice at a time, they are gathered from the cache.
struct SumSlopes {
    static constexpr std::size_t sliceWidth = 32;

    /// Each word holds the upper halves of two floats: of its own column, and of the one half a slice on.
    struct alignas(64) Slice {
        std::array<std::uint32_t, sliceWidth / 2> words;
    };

    std::array<std::vector<Slice>, network::rowWidth / sliceWidth> slices; ///< each by example
    std::vector<std::vector<std::uint16_t>> examplesByRow;
};

struct Gradient {
    explicit Gradient(std::size_t rowCount) : values(rowCount) { sums.examplesByRow.resize(rowCount); }

    Parameters values; ///< its rows are 0 until `sums` have been gathered into them
    SumSlopes sums;
};

} // namespace bagh::train
