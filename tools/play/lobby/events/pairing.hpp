#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace bagh {

/// Players are known by number.
struct Pairings {
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<std::size_t> byes;
};

/// Of the `players`, who come in the order of the standings. The lowest of those with the fewest byes may sit out. Each
/// of the rest meets the nearest below that still lets as many pairs as possible be new.
[[nodiscard]] Pairings pairSwiss(const std::vector<std::size_t>& players, const std::vector<Pairings>& earlier);

/// Only new pairs, so none once all have met. While the `players` stay the same, it takes the fewest rounds there can
/// be. After a change it makes as many pairs as it can, first of those who have sat out most.
[[nodiscard]] Pairings pairRoundRobin(std::vector<std::size_t> players, const std::vector<Pairings>& earlier);

} // namespace bagh
