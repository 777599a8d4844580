#pragma once

#include "engine/search/searcher.hpp"
#include "engine/search/tree.hpp"

#include <vector>

namespace bagh {

/// One search of an unfinished game: deeper and deeper passes over the root's moves, until a limit is met.
class Deepening {
public:
    Deepening(const Game& game, const Limits& limits, const SearchOptions& options, const SearchControl& control,
              HashTable& table, MoveHistory& history);

    /// If the tables prove damaged, it returns at once with the fault, and the rest of the report is not to be used.
    Report run();

private:
    [[nodiscard]] std::vector<RootMove> rankedMoves();
    [[nodiscard]] std::optional<TimeBudget> budget(const SearchOptions& options) const;
    [[nodiscard]] Width width() const;
    [[nodiscard]] int lastDepth() const;

    /// Brings the best of the moves from `first` on that share its rank to `first`, unless the watch expires.
    void findBest(std::size_t first, int depth);
    Score searchWindow(std::span<RootMove> moves, int depth, Score alpha, Score beta);

    [[nodiscard]] bool isEnough(int depth, double timeFactor) const;
    [[nodiscard]] Report report(int depth);

    Watch::Time::time_point start_ = Watch::Time::now();
    const Game& game_;
    const Limits& limits_;
    const SearchControl& control_;
    HashTable& table_;
    TableGuide guide_;
    std::vector<RootMove> moves_;
    std::size_t lineCount_;
    Watch watch_;
    Tree tree_;
};

} // namespace bagh
