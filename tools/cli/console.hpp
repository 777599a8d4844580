#pragma once

#include "engine/support/result.hpp"
#include "engine/system/stream.hpp"

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace bagh {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, wrongUsage = 2 };

/// Ends the subcommand that throws it. The message goes to standard error, unless the status is `done`.
class Exit : public std::runtime_error {
public:
    Exit(ExitStatus status, const Error& cause) : std::runtime_error(cause.message), status_(status) {}

    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

/// Ends the subcommand over bad input or a failed check.
[[noreturn]] inline void fail(const Error& cause) {
    throw Exit(ExitStatus::failed, cause);
}

/// Ends the subcommand over a wrong command line.
[[noreturn]] inline void failUsage(const Error& cause) {
    throw Exit(ExitStatus::wrongUsage, cause);
}

template <typename T>
T orFail(Result<T> result) {
    if (!result) fail(result.error());
    return *std::move(result);
}

template <typename T>
T orFailUsage(Result<T> result) {
    if (!result) failUsage(result.error());
    return *std::move(result);
}

/// Writes a result to standard output at once. Throws `Exit`: a quiet one if the pipe has closed, or else the fault.
void print(std::string_view text);
void printLine(std::string_view line);

/// Writes one line of progress or advice to standard error.
void printNote(std::string_view line);

/// Writes `bagh: error: …` to standard error, for a fault that the subcommand goes on after.
void printError(const Error& cause);

/// Reports a piece of input that is passed over, such as line 3 or game 2: as a line of JSON among the results, or
/// else as an error.
void printRefusal(std::string_view piece, std::size_t number, const Error& cause, bool json);

/// The lines of a file, or of standard input for `-`. Fails if the file cannot be opened.
/// A `stop` ends the lines with a fault.
[[nodiscard]] LineReader readLines(std::string_view path, const std::stop_token& stop = {});

} // namespace bagh
