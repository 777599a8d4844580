#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

namespace bagh {

/// Runs a stream of jobs on many threads, and hands back their answers in order. It takes only a few jobs ahead of
/// the answers, so memory stays flat however long the stream.
template <typename Answer>
class OrderedPool {
public:
    /// A job is told which worker runs it, from 0, and should end soon after a stop.
    using Job = std::function<Answer(unsigned worker, const std::stop_token& stop)>;

    /// Gives nothing at the end. It may block for ever, as on a terminal, so it runs on a thread that is never waited
    /// for, and must own all that it uses.
    using Source = std::function<std::optional<Job>()>;

    OrderedPool(unsigned threads, Source source) {
        for (unsigned worker = 0; worker < threads; ++worker)
            workers_.emplace_back([this, worker](const std::stop_token& stop) { work(worker, stop); });
        std::thread(feed, queues_, std::move(source), std::size_t{threads} * jobsAheadPerThread).detach();
    }

    OrderedPool(const OrderedPool&) = delete;
    OrderedPool& operator=(const OrderedPool&) = delete;

    /// Stops the jobs that are running, and drops the rest.
    ~OrderedPool() {
        const std::scoped_lock lock(queues_->mutex);
        queues_->abandoned = true;
        queues_->roomMade.notify_one();
        for (std::jthread& worker : workers_)
            worker.request_stop();
    }

    /// Waits for the next answer, or throws what its job or the source threw. Nothing once all have come.
    [[nodiscard]] std::optional<Answer> next() {
        std::unique_lock lock(queues_->mutex);
        queues_->answerAdded.wait(lock, [&] { return queues_->ended || !queues_->answers.empty(); });
        if (queues_->answers.empty()) {
            if (queues_->fault) std::rethrow_exception(queues_->fault);
            return std::nullopt;
        }
        std::future<Answer> answer = std::move(queues_->answers.front());
        queues_->answers.pop_front();
        queues_->roomMade.notify_one();
        lock.unlock();
        return answer.get();
    }

private:
    static constexpr std::size_t jobsAheadPerThread = 16;

    using Task = std::packaged_task<Answer(unsigned, const std::stop_token&)>;

    struct Queues {
        std::mutex mutex;
        std::condition_variable_any taskAdded;
        std::condition_variable answerAdded;
        std::condition_variable roomMade;
        std::deque<Task> tasks;
        std::deque<std::future<Answer>> answers;
        std::exception_ptr fault;
        bool ended = false;
        bool abandoned = false;
    };

    static void feed(const std::shared_ptr<Queues>& queues, const Source& source, std::size_t mostAhead) {
        std::exception_ptr fault;
        try {
            while (auto job = source()) {
                std::unique_lock lock(queues->mutex);
                queues->roomMade.wait(lock, [&] { return queues->abandoned || queues->answers.size() < mostAhead; });
                if (queues->abandoned) return;
                queues->answers.push_back(queues->tasks.emplace_back(*std::move(job)).get_future());
                queues->taskAdded.notify_one();
                queues->answerAdded.notify_one();
            }
        } catch (...) {
            fault = std::current_exception();
        }
        const std::scoped_lock lock(queues->mutex);
        queues->fault = fault;
        queues->ended = true;
        queues->answerAdded.notify_one();
    }

    void work(unsigned worker, const std::stop_token& stop) {
        for (;;) {
            std::unique_lock lock(queues_->mutex);
            queues_->taskAdded.wait(lock, stop, [&] { return !queues_->tasks.empty(); });
            if (stop.stop_requested()) return;
            Task task = std::move(queues_->tasks.front());
            queues_->tasks.pop_front();
            lock.unlock();
            task(worker, stop);
        }
    }

    std::shared_ptr<Queues> queues_ = std::make_shared<Queues>();
    std::vector<std::jthread> workers_;
};

} // namespace bagh
