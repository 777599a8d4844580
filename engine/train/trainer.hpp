#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/train/examples.hpp"
#include "engine/train/kernels.hpp"

namespace bagh::train {

struct Course {
    std::size_t steps = 0;
    std::uint64_t seed = 1;
    unsigned threads = 1; ///< they change nothing but the time

    /// Called after each step, with the share done and the marks of that step.
    std::function<void(double, const Marks&)> onProgress;
};

inline constexpr std::size_t examplesPerStep = 32768;

/// Trains a network from random weights.
[[nodiscard]] network::Network trainNetwork(network::Inputs inputs, const Examples& examples, const Course& course);

} // namespace bagh::train
