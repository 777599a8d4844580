#pragma once

#include "engine/support/parallel.hpp"

#include <functional>

namespace bagh::layered {

/// The solver's threads.
class RowWorkers {
public:
    /// Neighbouring rows read much the same memory, so each thread takes a run of them.
    static constexpr std::size_t rowsPerTurn = 32;

    /// The calling thread reports the share of a step that is done. It may throw to give up.
    using Watcher = std::function<void(double share)>;

    RowWorkers(unsigned threads, Watcher watcher) : threads_(threads), watcher_(std::move(watcher)) {}

    [[nodiscard]] unsigned size() const { return threads_; }

    /// Calls `work(row, worker)` for the rows from `first` up to `end`, and reports the shares in between.
    template <typename Work>
    void forEachRow(std::size_t first, std::size_t end, std::pair<double, double> shares, Work work) const {
        const std::size_t turns = (end - first + rowsPerTurn - 1) / rowsPerTurn;
        const double sharePerTurn = (shares.second - shares.first) / static_cast<double>(turns);
        watcher_(shares.first);
        std::size_t ownTurns = 0;
        forEachInParallel(turns, threads_, [&](std::size_t turn, unsigned worker) {
            if (worker == 0 && ++ownTurns % turnsPerReport == 0)
                watcher_(shares.first + (sharePerTurn * static_cast<double>(turn)));
            const std::size_t start = first + (turn * rowsPerTurn);
            for (std::size_t row = start; row < std::min(start + rowsPerTurn, end); ++row)
                work(row, worker);
        });
    }

private:
    static constexpr std::size_t turnsPerReport = 32;

    unsigned threads_;
    Watcher watcher_;
};

} // namespace bagh::layered
