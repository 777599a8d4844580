#include "tools/play/server/workers.hpp"

#include "engine/system/processors.hpp"

namespace bagh {

void Workers::start(Work work, std::stop_source stop) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [](const Task& task) { return task.stop.stop_requested(); });
    waiting_.push_back({std::move(work), std::move(stop)});
    if (threads_.size() < std::min(limit_, running_ + waiting_.size()))
        threads_.emplace_back([this](const std::stop_token& closing) { serve(closing); });
    added_.notify_one();
}

bool Workers::isBusy() const {
    const std::scoped_lock lock(mutex_);
    return running_ + waiting_.size() >= limit_;
}

void Workers::serve(const std::stop_token& closing) {
    lowerThreadPriority();
    Searcher searcher(hashMiB_);
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, closing, [&] { return !waiting_.empty(); }) && !closing.stop_requested()) {
        Task task = std::move(waiting_.front()); // NOLINT(misc-const-correctness): only GCC's request_stop is const
        waiting_.pop_front();
        if (task.stop.stop_requested()) continue;
        ++running_;
        lock.unlock();
        const std::stop_callback onClosing(closing, [&] { task.stop.request_stop(); });
        std::function<void()> result = task.work(searcher, task.stop.get_token());
        lock.lock();
        --running_;
        deliver_(std::move(result));
    }
}

} // namespace bagh
