#pragma once

#include "tests/harness/process.hpp"

namespace bagh::test {

/// What a platform has to provide for `Process`. The program is killed with this object.
class PipedProgram {
public:
    /// `environment` has `NAME=VALUE` for what differs from this process's own.
    [[nodiscard]] static std::unique_ptr<PipedProgram> start(const Lines& words, const Lines& environment);

    PipedProgram() = default;
    PipedProgram(const PipedProgram&) = delete;
    PipedProgram& operator=(const PipedProgram&) = delete;
    virtual ~PipedProgram() = default;

    /// Moves what bytes it can through the pipes. False if none could move within `time`. Input that the program will
    /// never read is dropped.
    virtual bool pump(std::string_view& unsent, Outcome& outcome, std::chrono::milliseconds time) = 0;

    /// Whether its output or its errors are still open.
    [[nodiscard]] virtual bool mayWrite() const = 0;

    virtual void closeInput() = 0;
    virtual void closeOutput() = 0;
    virtual void signal(Signal signal) = 0;
    [[nodiscard]] virtual int id() const = 0;

    /// Waits for its end, and gives the `Outcome::status`.
    virtual int wait() = 0;
};

} // namespace bagh::test
