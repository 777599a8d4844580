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

    /// Takes one step down the sum of the `gradients`, and clears them. `pace` scales the step, from 0 to 1. The
    /// `threads` change nothing but the time.
    void step(std::span<Gradient> gradients, float pace, unsigned threads);

    /// Rounded to whole numbers.
    [[nodiscard]] network::Weights weights() const;

private:
    explicit Learner(std::size_t rowCount);

    void moveBand(std::size_t band, std::span<Gradient> gradients, const Step& step);
    void moveHead(std::size_t head, std::span<Gradient> gradients, const Step& step);
    void publishHead(std::size_t head);

    Parameters values_;
    Parameters moments_;
    Parameters squares_;
    std::vector<network::Row> rounded_;
    std::vector<FloatHead> transposed_;
    int steps_ = 0;
};

/// Rounds the weights to multiples of `grain`, so that they compress better.
void coarsen(std::span<network::Row> rows, int grain);

} // namespace bagh::train
