#pragma once

#include "engine/search/searcher.hpp"
#include "engine/search/time_budget.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace bagh {

/// The nodes of all the threads of one search. Each adds its own now and then.
using NodeTotal = std::atomic<std::uint64_t>;

/// Counts one thread's nodes, and knows when it has to break off.
class Watch {
public:
    using Time = std::chrono::steady_clock;

    Watch(const SearchControl& control, std::optional<std::uint64_t> nodeLimit, std::optional<TimeBudget> budget,
          Time::time_point start, NodeTotal& total)
        : control_(control), total_(total), nodeLimit_(nodeLimit.value_or(UINT64_MAX)), budget_(budget), start_(start),
          clockStart_(start) {}

    /// Lets the search be broken off from now on. The first depth never is, so that there is always a move.
    void arm() { poll(); }

    void countNode() {
        if (++nodes_ >= nextPoll_) poll();
    }

    /// For work that takes far longer than a node.
    void pollSoon() {
        if (nextPoll_ != UINT64_MAX) nextPoll_ = nodes_;
    }

    /// Of all threads.
    [[nodiscard]] std::uint64_t nodes() const { return total_.load(std::memory_order_relaxed) + nodes_; }

    [[nodiscard]] bool expired() const { return expired_; }
    [[nodiscard]] const std::optional<TimeBudget>& budget() const { return budget_; }
    [[nodiscard]] Microseconds elapsed() const { return since(start_); }

    /// Whether the budget's target has been used up. A flexible one is multiplied by `factor`, and pondering counts
    /// towards it.
    [[nodiscard]] bool pastTarget(double factor) const {
        if (!budget_ || pondering()) return false;
        return budget_->flexible ? elapsed() >= budget_->target * factor : since(clockStart_) >= budget_->target;
    }

    /// For another thread, with the same deadline. With more threads than cores, this one may be kept waiting until
    /// the others stop.
    [[nodiscard]] Watch forThread(const SearchControl& control) const {
        return {control, std::nullopt, budget_, clockStart_, total_};
    }

    /// For a part of this thread's work, which may take so many of the nodes that are left, and so much of any time.
    [[nodiscard]] Watch forPart(std::uint64_t count, Microseconds time) const {
        std::optional<TimeBudget> budget = budget_;
        if (budget) budget->limit = std::min(budget->limit, since(clockStart_) + time);
        return {control_, std::min(nodeLimit_, nodes() + count), budget, clockStart_, total_};
    }

    [[nodiscard]] const SearchControl& control() const { return control_; }

private:
    static constexpr std::uint64_t nodesPerPoll = 1024;

    static Microseconds since(Time::time_point then) {
        return std::chrono::duration_cast<Microseconds>(Time::now() - then);
    }

    [[nodiscard]] bool pondering() const { return control_.pondering != nullptr && control_.pondering->load(); }

    void poll() {
        const std::uint64_t total = total_.fetch_add(nodes_, std::memory_order_relaxed) + nodes_;
        nodes_ = 0;
        nextPoll_ = total < nodeLimit_ ? std::min(nodesPerPoll, nodeLimit_ - total) : nodesPerPoll;
        if (pondering()) clockStart_ = Time::now();
        const bool late = budget_ && !pondering() && since(clockStart_) >= budget_->limit;
        expired_ = expired_ || late || total >= nodeLimit_ || control_.stop.stop_requested();
    }

    const SearchControl& control_;
    NodeTotal& total_;
    std::uint64_t nodeLimit_;
    std::optional<TimeBudget> budget_;
    Time::time_point start_;
    Time::time_point clockStart_; ///< when pondering ended
    std::uint64_t nodes_ = 0;     ///< since the last poll
    std::uint64_t nextPoll_ = UINT64_MAX;
    bool expired_ = false;
};

} // namespace bagh
