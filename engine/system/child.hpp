#pragma once

#include "engine/support/result.hpp"
#include "engine/system/stopwatch.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// A command's words, as a shell would split and expand them. A path to a file is one word, whatever it holds.
[[nodiscard]] Result<std::vector<std::string>> splitCommand(const std::string& command);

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

    Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    virtual ~Child() = default;

    /// Never blocks: what the pipe cannot take now goes during `await`.
    virtual void send(std::string_view bytes) = 0;

    /// Adds to `received` as soon as anything comes, or returns after `patience`.
    virtual void await(Received& received, Duration patience) = 0;

    /// Whether the program has ended or closed its output, so that no more will come.
    [[nodiscard]] virtual bool hasEnded() const = 0;

    /// Closes its input, gives it `patience` to exit, and says how it did: "exited with status 3".
    virtual std::optional<std::string> finish(Received& received, Duration patience) = 0;
};

} // namespace bagh
