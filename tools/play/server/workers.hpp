#pragma once

#include "tools/play/lobby/host.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace bagh {

/// Gives each piece of work a thread of its own, up to a limit, so that a long search holds up no short one.
class Workers {
public:
    using Deliver = std::function<void(std::function<void()>)>;

    /// `deliver` is called, on any thread, with what each piece of work returns.
    Workers(std::size_t limit, std::size_t hashMiB, Deliver deliver)
        : limit_(limit), hashMiB_(hashMiB), deliver_(std::move(deliver)) {}

    void start(Work work, std::stop_source stop);
    [[nodiscard]] bool isBusy() const;

private:
    struct Task {
        Work work;
        std::stop_source stop;
    };

    void serve(const std::stop_token& closing);

    std::size_t limit_;
    std::size_t hashMiB_;
    Deliver deliver_;

    mutable std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Task> waiting_;
    std::size_t running_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace bagh
