#pragma once

#include "engine/search/root.hpp"

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace bagh {

/// The extra threads of a parallel search. Each deepens a root of its own, and helps the others by what it leaves in
/// the hash table. They stop when this object goes.
class HelperThreads {
public:
    /// The root's moves after a whole pass.
    struct Pass {
        int depth = 0;
        std::vector<RootMove> moves;
        int deepestPly = 0;
    };

    /// Called on the new thread.
    using MakeRoot = std::function<Root(Watch&)>;

    /// No thread searches beyond `lastDepth`. They share the deadline and the count of nodes of the `leader`.
    HelperThreads(int lastDepth, const Watch& leader)
        : lastDepth_(lastDepth), control_{.stop = stop_.get_token(), .pondering = leader.control().pondering},
          watch_(leader.forThread(control_)) {}
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;
    ~HelperThreads() { stop_.request_stop(); }

    /// Starts one more thread. False if the system will give no more.
    bool add(MakeRoot makeRoot);

    /// Tells the others of a finished pass; or, if one of them has gone deeper, gives `root` that thread's moves.
    /// Returns the depth to which `root` now stands.
    int share(Root& root, int depth);

private:
    void work(const MakeRoot& makeRoot, int lead);

    int lastDepth_;
    std::stop_source stop_;
    SearchControl control_;
    Watch watch_; ///< each thread takes a copy
    std::mutex mutex_;
    Pass deepest_;
    std::vector<std::jthread> threads_; ///< last, so that they are joined before the rest goes
};

} // namespace bagh
