#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/tables/tables.hpp"

#include <functional>
#include <span>

namespace bagh::train {

/// Training by play: against itself, or in sieges. The `games` share a board, and all have the ban on repetition or
/// none has.
struct School {
    std::span<const Rules> games;
    std::shared_ptr<const network::Network> usual; ///< what a network for the ban builds on; may be null
    std::shared_ptr<const Tables> tables;          ///< only for sieges, whose one game must be a draw
    unsigned threads = 1;                          ///< they change nothing but the time
    std::function<void(double)> onProgress;        ///< with the share of the work done
};

/// A network that is to play so many `games`. One for sieges starts from the `usual` one's weights if it can, and any
/// other from random ones.
[[nodiscard]] network::Network enrol(network::Inputs inputs, std::uint64_t seed, std::uint64_t games,
                                     const network::Network* usual = nullptr);

/// The `pupil` after the next part of its games. All that carries over from one part to the next is in the network,
/// so training goes on from its file just as it would have without a break. Only the tables can make it fail.
[[nodiscard]] Result<network::Network> teachNextTerm(const School& school, network::Network pupil);

} // namespace bagh::train
