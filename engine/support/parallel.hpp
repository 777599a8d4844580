#pragma once

#include "engine/support/result.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <thread>
#include <vector>

namespace bagh {

/// Calls `work(item, worker)` for each item below `count`, on up to `threads` workers, of which the caller is number 0.
/// The first exception ends the handing out of items, and is thrown again once all workers have stopped.
template <typename Work>
void forEachInParallel(std::size_t count, unsigned threads, Work work) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr fault;
    std::atomic<bool> hasFailed = false; // with GCC 16, a fault that std::call_once stored was lost
    const auto run = [&](unsigned worker) {
        try {
            for (std::size_t item = next++; item < count; item = next++)
                work(item, worker);
        } catch (...) {
            next = count;
            if (!hasFailed.exchange(true)) fault = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        for (unsigned worker = 1; worker < std::min<std::size_t>(threads, count); ++worker)
            others.emplace_back(run, worker);
        run(0);
    }
    if (fault) std::rethrow_exception(fault);
}

/// The same for `work(item)` that can fail. The result is the failure of the first item that had one.
template <typename Work>
Status tryEachInParallel(std::size_t count, unsigned threads, Work work) {
    std::vector<Status> outcomes(count);
    forEachInParallel(count, threads, [&](std::size_t item, unsigned) { outcomes[item] = work(item); });
    const auto failure = std::ranges::find_if(outcomes, [](const Status& outcome) { return !outcome; });
    return failure == outcomes.end() ? Status() : *failure;
}

} // namespace bagh
