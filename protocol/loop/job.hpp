#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace bagh::protocol {

/// What ended a job early.
enum class Cut : std::uint8_t { none, stop, quit, endOfInput, interruption };

/// What, beside `stop`, can end a job.
enum class Span : std::uint8_t {
    whole,     ///< a perft: only the end of its work
    limited,   ///< a search: its limit, or `quit`
    unlimited, ///< a search: running out of depth, `quit`, or the end of the input
    infinite,  ///< as `unlimited`, but it waits even when it has nothing left to do
};

/// Long work, which runs while the loop goes on reading.
struct Job {
    Span span = Span::limited;
    bool ponder = false; ///< it is `infinite` until `ponderhit`

    /// Runs on the loop's worker thread. It may touch the dialect's state only through `Loop::synchronized`.
    std::function<void(const std::stop_token&, const std::atomic<bool>& pondering)> work;

    /// Gives the answer. Runs like a command.
    std::function<void(Cut)> finish;
};

} // namespace bagh::protocol
