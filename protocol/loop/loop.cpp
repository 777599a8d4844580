#include "protocol/loop/loop.hpp"

#include <thread>

namespace bagh::protocol {
namespace {

std::size_t footprint(const Command& command) {
    constexpr std::size_t bookkeeping = 80;
    return command.text.size() + bookkeeping;
}

} // namespace

void Loop::run(LineReader& input, Dialect& dialect) {
    dialect_ = &dialect;
    const std::jthread worker([this] { work(); });

    // Runs before the worker is joined, even after an exception.
    const std::shared_ptr<void> endInput(nullptr, [this](void*) {
        synchronized([this] {
            inputEnded_ = true;
            steer();
            workerWake_.notify_one();
        });
    });

    while (const auto line = input.next()) {
        auto command = Command::from(*line);
        if (!command) continue;
        std::unique_lock lock(mutex_);
        accept(std::move(*command));
        if (quitting_) return;
        awaitRoom(lock);
    }
}

void Loop::start(Job job) {
    running_ = std::make_unique<Running>();
    running_->asked = executing_;
    running_->pondering = job.ponder;
    running_->job = std::move(job);
    steer();
    workerWake_.notify_one();
}

void Loop::stop() {
    lastStop_ = lastRead_;
    steer();
}

void Loop::ponderHit() {
    lastPonderHit_ = lastRead_;
    steer();
}

void Loop::quit() {
    quitting_ = true;
    steer();
}

void Loop::synchronized(const std::function<void()>& action) {
    const std::scoped_lock lock(mutex_);
    action();
}

void Loop::accept(Command command) {
    lastRead_ = command.number;
    const Timing timing = dialect_->timing(command);
    if (timing == Timing::immediate) {
        execute(command);
        return;
    }
    backlogBytes_ += footprint(command);
    if (timing == Timing::overtaking)
        overtakers_.push_back({std::move(command), lastStop_});
    else
        waiting_.push_back(std::move(command));
    advance();
}

void Loop::awaitRoom(std::unique_lock<std::mutex>& lock) {
    while (running_ && backlogBytes_ > maxBacklogMiB * mebibyte) {
        // Its `stop` could never be read.
        if (running_->needsInput()) {
            dialect_->complain(error(
                "more than {} MiB of commands wait behind a search with no limit, so it is stopped", maxBacklogMiB));
            cut(Cut::stop);
        }
        readerWake_.wait(lock);
    }
}

void Loop::advance() {
    while (runOvertaker() || runNextInTurn()) {
    }
    if (running_ || quitting_ || inputEnded_) return;
    executing_ = lastRead_;
    dialect_->idle();
}

bool Loop::runOvertaker() {
    if (overtakers_.empty()) return false;
    const Overtaker& next = overtakers_.front();
    const bool due = running_ ? running_->job.span != Span::whole && running_->asked > next.lastStop
                              : waiting_.empty() || waiting_.front().number > next.command.number;
    if (!due) return false;
    backlogBytes_ -= footprint(next.command);
    execute(next.command);
    overtakers_.pop_front();
    return true;
}

bool Loop::runNextInTurn() {
    if (waiting_.empty()) return false;
    const Command& next = waiting_.front();
    if (running_) {
        const Timing timing = dialect_->timing(next);
        if (timing == Timing::interrupting) cut(Cut::interruption);
        if (timing != Timing::alongside) return false;
    }
    backlogBytes_ -= footprint(next);
    execute(next);
    waiting_.pop_front();
    return true;
}

void Loop::execute(const Command& command) {
    executing_ = command.number;
    dialect_->run(command);
}

/// Applies all that has been said so far to the running job.
void Loop::steer() {
    if (!running_) return;
    if (running_->asked < lastPonderHit_ && running_->pondering.exchange(false)) workerWake_.notify_one();
    if (running_->asked < lastStop_) cut(Cut::stop);
    if ((quitting_ || inputEnded_) && running_->needsInput()) cut(Cut::endOfInput);
    if (quitting_ && running_->job.span != Span::whole) cut(Cut::quit);
}

void Loop::cut(Cut cause) {
    if (running_->cut != Cut::none) return;
    running_->cut = cause;
    running_->stop.request_stop();
    workerWake_.notify_one();
}

void Loop::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        workerWake_.wait(lock, [this] { return running_ || inputEnded_; });
        if (!running_) return;

        const Running& running = *running_;
        lock.unlock();
        if (running.job.work) running.job.work(running.stop.get_token(), running.pondering);
        lock.lock();
        workerWake_.wait(lock, [&] { return !running.holdsAnswer(); });

        const std::unique_ptr<Running> ended = std::move(running_);
        ended->job.finish(ended->cut);
        advance();
        readerWake_.notify_one();
    }
}

} // namespace bagh::protocol
