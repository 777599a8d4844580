#pragma once

#include "engine/support/result.hpp"
#include "engine/system/posix/descriptor.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// A command's words, as a shell would split and expand them. A path to a file is one word, whatever it holds.
[[nodiscard]] Result<std::vector<std::string>> splitCommand(const std::string& command);

/// This program's file; empty where the system does not say.
[[nodiscard]] std::string ownPath();

/// Sets `BAGH` to this program's path, unless it is set, so that a bot can use it for the rules. Not thread-safe.
void exportOwnPath();

/// A program on the end of three pipes. It dies with this object, or with this process however that ends, and so
/// do the programs that it has started.
class Child {
public:
    /// What the program has written since the caller last emptied these.
    struct Received {
        std::string output;
        std::string errors;
    };

    /// Runs in `folder` unless that is empty. If no `bagh` is on the PATH, that name means this very program.
    [[nodiscard]] static Result<std::unique_ptr<Child>> start(std::vector<std::string> words,
                                                              const std::string& folder);

    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Never blocks: what the pipe cannot take now goes during `await`.
    void send(std::string_view bytes);

    /// Adds to `received` as soon as anything comes, or returns at the deadline.
    void await(Received& received, Instant deadline);

    /// Whether the program has ended or closed its output, so that no more will come.
    [[nodiscard]] bool hasEnded() const { return !output_.isOpen(); }

    /// Closes its input, gives it until the deadline to exit, and says how it did: "exited with status 3".
    std::optional<std::string> finish(Received& received, Instant deadline);

private:
    Child() = default;

    void flush();
    bool hasExited();

    int guard_ = 0; ///< leads the process group
    int process_ = 0;
    std::optional<std::string> exit_; ///< how it ended, once it has
    Descriptor lifeline_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::string unsent_;
};

} // namespace bagh
