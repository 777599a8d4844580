#pragma once

#include "engine/eval/network/weights.hpp"
#include "engine/tables/tables.hpp"

#include <functional>

namespace bagh::train {

/// A position with its exact value. It holds the captures still needed, so games with different targets can be mixed.
struct Example {
    PointSet tigers;
    PointSet goats;
    std::uint8_t hand = 0;
    std::uint8_t capturesNeeded = 0;
    Side side = Side::goats;
    Verdict forTigers = Verdict::draw;

    [[nodiscard]] Position position() const { return {.tigers = tigers, .goats = goats, .hand = hand, .side = side}; }
};

/// There are hundreds of millions, so the points past the first 32 take room only on a board that has them.
class ExampleList {
public:
    [[nodiscard]] static std::size_t bytesEach(const Board& board) {
        return sizeof(Entry) + (board.narrow() == nullptr ? sizeof(Halves) : 0);
    }

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] Example operator[](std::size_t at) const;

    void add(const Example& example);

private:
    struct Halves {
        std::uint32_t tigers = 0;
        std::uint32_t goats = 0;
    };

    struct Entry {
        Halves lower;
        std::uint8_t hand = 0;
        std::uint8_t capturesNeeded = 0;
        Side side = Side::goats;
        Verdict forTigers = Verdict::draw;
    };

    std::vector<Entry> entries_;
    std::vector<Halves> uppers_; ///< up to the last that is not empty
};

/// By the head that judges them.
using Examples = std::array<ExampleList, network::headCount>;

struct Harvest {
    std::size_t games = 0;
    std::uint64_t seed = 1;
    unsigned threads = 1;                   ///< they change nothing but the time
    std::function<void(double)> onProgress; ///< with the share done
};

/// The most memory that the examples of so many games can take, with the part of the tables that is decoded.
[[nodiscard]] double exampleBytes(const Tables& tables, std::size_t games);

/// Adds the positions of games between perfect players who now and then err, and beside each a position that another
/// move would have led to. All the games advance together, so that each hand of the tables is decoded just once.
Status gatherExamples(const Tables& tables, const Harvest& harvest, Examples& examples);

} // namespace bagh::train
