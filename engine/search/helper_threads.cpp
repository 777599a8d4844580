#include "engine/search/helper_threads.hpp"

#include <algorithm>
#include <new>
#include <system_error>

namespace bagh {

bool HelperThreads::add(MakeRoot makeRoot) {
    // Every other thread runs a ply ahead, so that they do not all walk the same tree in step.
    const int lead = threads_.size() % 2 == 0 ? 1 : 0;
    try {
        threads_.emplace_back([this, lead, makeRoot = std::move(makeRoot)] {
            try {
                work(makeRoot, lead);
            } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the search goes on with one thread less
            }
        });
    } catch (const std::system_error&) {
        return false;
    }
    return true;
}

int HelperThreads::share(Root& root, int depth) {
    const std::scoped_lock lock(mutex_);
    if (deepest_.depth > depth) root.adopt(deepest_.moves, deepest_.deepestPly);
    if (deepest_.depth < depth) deepest_ = {depth, root.moves(), root.deepestPly()};
    return deepest_.depth;
}

void HelperThreads::work(const MakeRoot& makeRoot, int lead) {
    Watch watch = watch_;
    watch.arm();
    Root root = makeRoot(watch);
    for (int depth = share(root, 0); depth < lastDepth_; depth = share(root, depth)) {
        depth = std::min(depth + 1 + lead, lastDepth_);
        root.deepen(depth);
        if (watch.expired()) return;
    }
}

} // namespace bagh
