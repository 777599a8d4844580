#pragma once

#include "engine/eval/network/weights.hpp"

#include <span>

/// A network's inner loops, in the widest vector instructions that the machine has.
namespace bagh::network {

using RowNumbers = std::span<const std::uint16_t>;

/// It always starts afresh: a move changes so many rows that updating the last sum is slower.
void sumRows(RowSum& sum, const Row* rows, RowNumbers active);

[[nodiscard]] Logits infer(const Row* rows, RowNumbers active, const Head& head);

} // namespace bagh::network
