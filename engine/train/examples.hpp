#pragma once

#include "engine/eval/network/weights.hpp"
#include "engine/tables/tables.hpp"

#include <functional>

namespace bagh::train {

/// A position with its exact value. It holds the captures still needed, so games with different targets can be mixed.
struct Example {
    NarrowSet tigers;
    NarrowSet goats;
    std::uint8_t hand = 0;
    std::uint8_t capturesNeeded = 0;
    Side side = Side::goats;
    Verdict forTigers = Verdict::draw;

    [[nodiscard]] NarrowPosition position() const {
        return {.tigers = tigers, .goats = goats, .hand = hand, .side = side};
    }
};

/// By the head that judges them.
using Examples = std::array<std::vector<Example>, network::headCount>;

struct Harvest {
    std::size_t games = 0;
    std::uint64_t seed = 1;
    unsigned threads = 1;                   ///< they change nothing but the time
    std::function<void(double)> onProgress; ///< with the share done
};

/// The most memory that the examples of so many games can take, with the part of the tables that is decoded.
[[nodiscard]] double exampleBytes(const Rules& rules, std::size_t games);

/// Adds the positions of games between perfect players who now and then err, and beside each a position that another
/// move would have led to. All the games advance together, so that each hand of the tables is decoded just once.
Status gatherExamples(const Tables& tables, const Harvest& harvest, Examples& examples);

} // namespace bagh::train
