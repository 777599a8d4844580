#pragma once

#include "engine/support/parallel.hpp"
#include "engine/tables/solver/space.hpp"

#include <functional>

namespace bagh {

/// The solver's threads, each with a cube to scribble on.
class LayoutWorkers {
public:
    /// The calling thread reports the share of a pass that has been handed out.
    using Watcher = std::function<void(double share)>;

    LayoutWorkers(const Space& space, unsigned threads)
        : layouts_(space.layouts().size()), threads_(static_cast<unsigned>(std::min<std::size_t>(threads, layouts_))),
          scratch_(threads_, space.slots()) {}

    [[nodiscard]] unsigned size() const { return threads_; }
    [[nodiscard]] Cube scratch(unsigned worker) const { return scratch_[worker]; }

    /// Watches the passes from now on.
    void setWatcher(Watcher watcher) { watcher_ = std::move(watcher); }

    /// One pass: calls `work(layout, worker)` for every layout.
    template <typename Work>
    void forEachLayout(Work work) const {
        forEachInParallel(layouts_, threads_, [&](std::size_t layout, unsigned worker) {
            if (worker == 0 && watcher_) watcher_(static_cast<double>(layout) / static_cast<double>(layouts_));
            work(layout, worker);
        });
    }

private:
    std::size_t layouts_;
    unsigned threads_;
    CubeArray scratch_;
    Watcher watcher_;
};

} // namespace bagh
