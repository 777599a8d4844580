#pragma once

#include "engine/eval/network/shelf.hpp"
#include "engine/game/game.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/report.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/tables.hpp"

#include <atomic>
#include <functional>
#include <limits>
#include <memory>
#include <stop_token>

namespace bagh {

inline constexpr std::size_t defaultHashMiB = 16;
inline constexpr std::size_t maxHashMiB = 65536;
inline constexpr unsigned maxSearchThreads = 256;
inline constexpr int fullStrength = 5;

/// As `multiPv`, it asks for a line for each legal move.
inline constexpr int everyLine = std::numeric_limits<int>::max();

struct SearchOptions {
    int multiPv = 1;
    unsigned threads = 1;                 ///< with more than one, a search is not repeatable
    Milliseconds moveOverhead{30};        ///< kept back from a clock for the way to the GUI
    std::shared_ptr<const Tables> tables; ///< for the game's rules, or null
    std::shared_ptr<const network::Shelf> networks = network::Shelf::builtIn(); ///< null for the hand-made evaluation

    /// Levels from 1 up to `fullStrength` - 1 use one thread, no tables and no network, and do a set amount of work.
    int level = fullStrength;
    bool variety = false;   ///< at full strength, choose at random among equally good moves
    bool traps = false;     ///< among moves that the tables show to be equal, prefer those hardest to answer
    bool movesOnly = false; ///< an exact line ends after its first move, which saves the probes that prove the rest
    std::uint64_t seed = 1; ///< with the position, it fixes every random choice
};

/// How a front end steers a search from another thread, and hears from it.
struct SearchControl {
    std::stop_token stop;

    /// While this is true the clock is the opponent's, and no time limit runs. The search may still return early.
    const std::atomic<bool>* pondering = nullptr;

    /// Called on the thread that called `search`, after each depth, and last with the report that is returned.
    std::function<void(const Report&)> onReport;
};

/// Owns a hash table and what it has learnt about move order. One search at a time, on any number of threads.
class Searcher {
public:
    /// Throws `std::bad_alloc` if the memory is not there.
    explicit Searcher(std::size_t hashMiB = defaultHashMiB);
    Searcher(Searcher&&) noexcept;
    Searcher& operator=(Searcher&&) noexcept;
    ~Searcher();

    /// Keeps the old table if the new one does not fit in memory.
    Status resizeHash(std::size_t hashMiB);

    /// Forgets every earlier search, so that the next is repeatable. Needed whenever the rules change. It is quick
    /// after a small search, whatever the size of the table.
    void clear();

    /// Blocks until a limit is met or a stop is requested. Even then, an unfinished game gets a legal move.
    Report search(const Game& game, const Limits& limits, const SearchOptions& options = {},
                  const SearchControl& control = {});

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

} // namespace bagh
