#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

namespace bagh {

/// Runs a stream of jobs on many threads, and hands back their answers in order. It takes only a few jobs ahead of
/// the answers, so memory stays flat however long the stream. No thread outlives the pool.
template <typename Answer>
class OrderedPool {
public:
    /// A job is told which worker runs it, from 0, and should end soon after a stop.
    using Job = std::function<Answer(unsigned worker, const std::stop_token& stop)>;

    /// Gives nothing at the end. It runs on a thread of its own.
    using Source = std::function<std::optional<Job>()>;

    /// The pool's end requests a stop of `abandoned`. A source that may wait for input must then give up.
    OrderedPool(unsigned threads, Source source, std::stop_source abandoned = {})
        : mostAhead_(std::size_t{threads} * jobsAheadPerThread), source_(std::move(source)),
          abandoned_(std::move(abandoned)) {
        for (unsigned worker = 0; worker < threads; ++worker)
            threads_.emplace_back([this, worker](const std::stop_token& stop) { work(worker, stop); });
        threads_.emplace_back([this](const std::stop_token& stop) { feed(stop); });
    }

    OrderedPool(const OrderedPool&) = delete;
    OrderedPool& operator=(const OrderedPool&) = delete;

    /// Stops the jobs that are running, and drops the rest.
    ~OrderedPool() {
        abandoned_.request_stop();
        for (std::jthread& thread : threads_)
            thread.request_stop();
    }

    /// Waits for the next answer, or throws what its job or the source threw. Nothing once all have come.
    [[nodiscard]] std::optional<Answer> next() {
        std::unique_lock lock(mutex_);
        answerAdded_.wait(lock, [&] { return ended_ || !answers_.empty(); });
        if (answers_.empty()) {
            if (fault_) std::rethrow_exception(fault_);
            return std::nullopt;
        }
        std::future<Answer> answer = std::move(answers_.front());
        answers_.pop_front();
        roomMade_.notify_one();
        lock.unlock();
        return answer.get();
    }

private:
    static constexpr std::size_t jobsAheadPerThread = 16;

    using Task = std::packaged_task<Answer(unsigned, const std::stop_token&)>;

    void feed(const std::stop_token& stop) {
        std::exception_ptr fault;
        try {
            while (auto job = source_()) {
                std::unique_lock lock(mutex_);
                roomMade_.wait(lock, stop, [&] { return answers_.size() < mostAhead_; });
                if (stop.stop_requested()) return;
                answers_.push_back(tasks_.emplace_back(*std::move(job)).get_future());
                taskAdded_.notify_one();
                answerAdded_.notify_one();
            }
        } catch (...) {
            fault = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        fault_ = std::move(fault);
        ended_ = true;
        answerAdded_.notify_one();
    }

    void work(unsigned worker, const std::stop_token& stop) {
        for (;;) {
            std::unique_lock lock(mutex_);
            taskAdded_.wait(lock, stop, [&] { return !tasks_.empty(); });
            if (stop.stop_requested()) return;
            Task task = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            task(worker, stop);
        }
    }

    std::size_t mostAhead_;
    Source source_;
    std::stop_source abandoned_;

    std::mutex mutex_;
    std::condition_variable_any taskAdded_;
    std::condition_variable_any roomMade_;
    std::condition_variable answerAdded_;
    std::deque<Task> tasks_;
    std::deque<std::future<Answer>> answers_;
    std::exception_ptr fault_;
    bool ended_ = false;

    std::vector<std::jthread> threads_; ///< last, so that they are joined before the rest goes
};

} // namespace bagh
