#pragma once

#include "engine/eval/network/network.hpp"

#include <functional>
#include <span>

namespace bagh::train {

/// Training by self-play. The `games` share a board, and all have the ban on repetition or none has.
struct School {
    std::span<const Rules> games;
    std::shared_ptr<const network::Network> usual; ///< what a network for the ban builds on; may be null
    unsigned threads = 1;                          ///< they change nothing but the time
    std::function<void(double)> onProgress;        ///< with the share done
};

/// A network of random weights, which is to play so many `games`.
[[nodiscard]] network::Network enrol(network::Inputs inputs, std::uint64_t seed, std::uint64_t games);

/// The `pupil` after the next part of its games. All that carries over from one part to the next is in the network,
/// so training goes on from its file just as it would have without a break.
[[nodiscard]] network::Network teachNextTerm(const School& school, network::Network pupil);

} // namespace bagh::train
