#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/support/random.hpp"
#include "engine/train/kernels.hpp"

#include <array>
#include <vector>

namespace bagh::train {

/// A position as a network sees it, with what the rest of its game says that it is worth.
struct Experience {
    network::ActiveRows rows;
    Target target;
};

/// By the head that judges them.
using Experiences = std::array<std::vector<Experience>, network::headCount>;

/// Plays `games` in which both sides take the move that the `networks` like best, and now and then another. What they
/// meet is for the network for the ban, if there is one, and else for the usual one.
void playItself(const Rules& rules, const network::Networks& networks, std::size_t games, Random random,
                Experiences& found);

} // namespace bagh::train
