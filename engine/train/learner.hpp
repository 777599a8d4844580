#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/train/kernels.hpp"

namespace bagh::train {

/// A network in floating point, with the optimiser's state.
class Learner {
public:
    /// Starts from random weights.
    Learner(const network::Inputs& inputs, Random random);

    /// Goes on from a network's own weights.
    explicit Learner(const network::Weights& weights);

    [[nodiscard]] Pupil pupil() const { return {rounded_, values_.heads, transposed_}; }
    [[nodiscard]] Gradient& gradient() { return gradient_; }

    /// Takes one step down the gradient, and clears it. `pace` scales the step, from 0 to 1.
    void step(float pace);

    /// Rounded to whole numbers.
    [[nodiscard]] network::Weights weights() const;

private:
    explicit Learner(std::size_t rowCount);

    void publishHeads();

    Parameters values_;
    Gradient gradient_;
    Parameters moments_;
    Parameters squares_;
    std::vector<network::Row> rounded_;
    std::vector<FloatHead> transposed_;
    int steps_ = 0;
};

} // namespace bagh::train
