#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh::test {

using Lines = std::vector<std::string>;

class PipedProgram;

/// On Windows, the first two are Ctrl-C and the closing of the console, and there is no pause.
enum class Signal : std::uint8_t { interrupt, terminate, kill, pause, resume };

/// The `Outcome::status` of a program that this signal has ended.
[[nodiscard]] int statusAfter(Signal signal);

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    /// The lines of `out`.
    [[nodiscard]] Lines lines() const;
};

/// A program run through pipes, as a GUI or a shell would. It is shown none of this machine's own tables.
/// A wait that lasts minutes throws, and so fails the test. So does a sanitiser's report from the program.
class Process {
public:
    /// The real `bagh`, unless another program is named. `environment` has `NAME=VALUE` for what is to differ.
    explicit Process(Lines arguments = {}, const std::string& program = BAGH_BINARY, Lines environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Kills a program that is still running.
    ~Process();

    /// Returns once the pipe has taken all the bytes, or the program has closed it.
    void write(std::string_view bytes);

    /// Adds the newline.
    void send(std::string_view line);

    /// The next lines of standard output, up to and including the first that starts with `prefix`.
    Lines until(std::string_view prefix);

    Lines ask(std::string_view line, std::string_view prefix);

    /// The lines that come within `time`.
    Lines listen(std::chrono::milliseconds time);

    /// Stops reading, as `head` does.
    void closeOutput();

    void signal(Signal signal) const;
    [[nodiscard]] int id() const;

    /// Waits for the program to end by itself. The outcome holds the output that was not yet taken.
    Outcome wait();

    /// The same, after ending its input.
    Outcome finish();

private:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Moves what bytes it can through the pipes. False if none could move by the deadline.
    bool pump(Deadline deadline);
    void pumpOrThrow(Deadline deadline, std::string_view awaited);
    std::optional<std::string> takeLine();

    std::unique_ptr<PipedProgram> program_;
    std::string_view unsent_;
    Outcome outcome_;
};

/// Runs `bagh` to its end on this input.
Outcome runBagh(const std::vector<std::string>& arguments, std::string_view input = "");

/// The environment of a user with this home folder.
[[nodiscard]] Lines homeAt(const std::string& folder);

/// Those of the `lines` that start with `prefix`.
[[nodiscard]] Lines startingWith(const Lines& lines, std::string_view prefix);

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace bagh::test
