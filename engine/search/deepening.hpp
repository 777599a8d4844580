#pragma once

#include "engine/search/helper_threads.hpp"
#include "engine/search/levels.hpp"
#include "engine/search/root.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/siege.hpp"

#include <span>
#include <vector>

namespace bagh {

/// One search of an unfinished game: deeper and deeper passes over the root's moves, until a limit is met.
class Deepening {
public:
    /// It runs one thread for each of the `histories`.
    Deepening(const Game& game, const Limits& limits, const SearchOptions& options, const SearchControl& control,
              HashTable& table, std::span<MoveHistory> histories);

    /// If the tables prove damaged, it returns at once with the fault, and the rest of the report is not to be used.
    Report run();

private:
    [[nodiscard]] std::vector<RootMove> rankedMoves();
    [[nodiscard]] std::optional<Siege> siege() const;
    [[nodiscard]] std::optional<TimeBudget> budget() const;
    [[nodiscard]] Judgement judgement() const;
    [[nodiscard]] Scorer scorer() const;
    [[nodiscard]] Width width() const;
    [[nodiscard]] Score contempt() const;
    [[nodiscard]] int lastDepth() const;
    [[nodiscard]] Root makeRoot(MoveHistory& history, Watch& watch);
    [[nodiscard]] bool looksForTraps() const;
    void favourTrap();
    void startHelpers(HelperThreads& helpers);

    [[nodiscard]] bool answersMate() const;
    [[nodiscard]] bool isEnough(int depth, double timeFactor) const;
    [[nodiscard]] Report report(int depth);

    Watch::Time::time_point start_ = Watch::Time::now();
    const Game& game_;
    const Limits& limits_;
    const SearchOptions& options_;
    const SearchControl& control_;
    std::optional<Handicap> handicap_;
    std::span<MoveHistory> histories_;
    network::Networks networks_;
    TableGuide guide_;
    std::vector<RootMove> ranked_; ///< before any search
    std::optional<Siege> siege_;
    SearchPlan plan_;
    std::size_t lineCount_;
    NodeTotal nodes_ = 0;
    Watch watch_;
    Root root_;
};

} // namespace bagh
