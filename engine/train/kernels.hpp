#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/support/random.hpp"
#include "engine/train/parameters.hpp"

#include <span>

/// The trainer's inner loops, in the widest vector instructions that the machine has.
namespace bagh::train {

/// The chances that the tigers win, and that they lose.
using Target = std::array<float, 2>;

/// Examples for one head, which pass through the network together.
struct Lesson {
    static constexpr std::size_t size = 64;

    std::size_t head = 0;
    std::size_t activeCount = 0;
    float tellingError = 1; ///< an example whose error is this large always counts
    std::array<network::ActiveRows, size> rows{};
    std::array<Target, size> targets{};
};

struct Marks {
    double loss = 0; ///< the sum of the cross-entropies
    std::size_t wrong = 0;
    std::size_t count = 0;

    Marks operator+(const Marks& other) const { return {loss + other.loss, wrong + other.wrong, count + other.count}; }
};

/// A network as training reads it.
struct Pupil {
    std::span<const network::Row> rows; ///< already rounded, so that it learns to live with that
    std::span<const FloatHead> heads;
    std::span<const FloatHead> transposedHeads;
};

/// Marks a lesson, and adds its gradient.
/// An example that is nearly right counts only now and then, and the more for it, which saves most of the work.
void study(const Lesson& lesson, const Pupil& pupil, Gradient& gradient, Random& random, Marks& marks);

/// Adds what the gradient asks of one band of rows to their `slopes`.
void gatherBand(const Gradient& gradient, std::size_t band, Band& slopes);

/// Adds the `terms` to the `sums`, and clears them. Both are as long, and a whole number of vectors.
void moveOnto(std::span<float> sums, float* terms);

/// One step of Adam with decoupled decay.
struct Step {
    float rate = 0;
    float decay = 0;
    float bound = 0;       ///< on the size of a value
    float momentScale = 1; ///< undo the moments' start from zero
    float squareScale = 1;

    static constexpr float momentMemory = 0.9F;
    static constexpr float squareMemory = 0.99F;
};

/// Moves the `values`, and clears the gradient. All four are as long, and a whole number of vectors.
void descend(std::span<float> values, float* gradient, float* moments, float* squares, const Step& step);

void roundRow(const FloatRow& values, network::Row& row);

} // namespace bagh::train
