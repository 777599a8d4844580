#pragma once

#include "protocol/loop/command.hpp"

#include <cstdint>

namespace bagh::protocol {

/// Keeps a line that carries a message under 500 characters.
inline constexpr std::size_t longestMessage = 460;

/// When a command runs, if a job is running or other commands are waiting.
enum class Timing : std::uint8_t {
    immediate,    ///< as soon as it is read
    overtaking,   ///< after the commands before it, unless they are held up by a search that nobody has stopped
    alongside,    ///< in its turn, even while a job runs
    queued,       ///< in its turn, once the job has ended
    interrupting, ///< in its turn, which ends the job
};

/// One protocol's words. The loop never calls it from two threads at once.
class Dialect {
public:
    Dialect() = default;
    Dialect(const Dialect&) = delete;
    Dialect& operator=(const Dialect&) = delete;
    virtual ~Dialect() = default;

    /// Asked when the command is read, and again if a job is running when its turn comes.
    [[nodiscard]] virtual Timing timing(const Command& command) const = 0;

    virtual void run(const Command& command) = 0;

    /// Tells the client of a fault that belongs to no one command.
    virtual void complain(const Error& cause) = 0;

    /// The chance to start a job of its own accord, when nothing runs or waits and more input may come.
    virtual void idle() {}
};

} // namespace bagh::protocol
