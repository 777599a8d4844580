#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/eval/network/weights.hpp"

/// A network's inner loops, in the widest vector instructions that the machine has.
namespace bagh::network {

/// A sum of rows, and which they are.
struct Accumulator {
    RowSum sum{};
    ActiveRows rows{};
    bool isSet = false;
};

/// Makes `accumulator` the sum of the first `count` of the `wanted` rows. It takes away and adds only those that
/// differ, unless it is quicker to start again.
void accumulate(Accumulator& accumulator, const Row* rows, const ActiveRows& wanted, std::size_t count);

[[nodiscard]] Logits infer(const RowSum& sum, const Head& head);

} // namespace bagh::network
