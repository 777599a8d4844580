#pragma once

#include "engine/support/line_reader.hpp"
#include "protocol/loop/dialect.hpp"
#include "protocol/loop/job.hpp"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>

namespace bagh::protocol {

/// Takes one line for the client, without its newline. Never called from two threads at once, and must not throw.
using LineSink = std::function<void(std::string_view)>;

/// Decides when each command runs, and runs one job at a time beside the reading.
///
/// There are two threads and one lock. With no job running, the reading thread runs each command itself. Otherwise
/// commands wait, and the worker runs them when its job ends. Either holds the lock, so a dialect needs none.
class Loop {
public:
    /// Commands that wait behind a job may take this much memory. Past it, the loop stops reading.
    static constexpr std::size_t maxBacklogMiB = 16;

    explicit Loop(LineSink output) : output_(std::move(output)) {}

    /// Returns when the input has ended or `quit` was called, and every command that was read has been answered.
    void run(LineReader& input, Dialect& dialect);

    // The rest is for dialects.

    void say(std::string_view line) const { output_(line); }

    /// Only from a queued or interrupting command, or from `Dialect::idle`.
    void start(Job job);

    [[nodiscard]] bool busy() const { return running_ != nullptr; }

    /// Ends the jobs of every command read so far, whether they have started or not.
    void stop();

    /// Ends the pondering of those same jobs.
    void ponderHit();

    /// Reads no more, and ends every search.
    void quit();

    /// Lets a job's work do what a command may.
    void synchronized(const std::function<void()>& action);

private:
    struct Running {
        Job job;
        std::size_t asked = 0; ///< the number of the command that started it
        std::atomic<bool> pondering = false;
        std::stop_source stop;
        Cut cut = Cut::none;

        [[nodiscard]] bool holdsAnswer() const { return cut == Cut::none && (pondering || job.span == Span::infinite); }
        [[nodiscard]] bool needsInput() const {
            return holdsAnswer() || (cut == Cut::none && job.span == Span::unlimited);
        }
    };

    struct Overtaker {
        Command command;
        std::size_t lastStop = 0; ///< as it was when the command was read
    };

    void accept(Command command);
    void awaitRoom(std::unique_lock<std::mutex>& lock);
    void advance();
    bool runOvertaker();
    bool runNextInTurn();
    void execute(const Command& command);
    void steer();
    void cut(Cut cause);
    void work();

    LineSink output_;
    Dialect* dialect_ = nullptr;

    std::mutex mutex_;
    std::condition_variable workerWake_;
    std::condition_variable readerWake_;
    std::unique_ptr<Running> running_;
    std::deque<Command> waiting_;
    std::deque<Overtaker> overtakers_;
    std::size_t backlogBytes_ = 0;

    // Commands go by their line numbers.
    std::size_t lastRead_ = 0;
    std::size_t executing_ = 0;
    std::size_t lastStop_ = 0;
    std::size_t lastPonderHit_ = 0;
    bool quitting_ = false;
    bool inputEnded_ = false;
};

} // namespace bagh::protocol
