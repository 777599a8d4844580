#pragma once

#include "engine/system/windows/handle.hpp"

#include <chrono>
#include <initializer_list>

namespace bagh {

/// This process's end of a pipe to a child. Only `awaitAny` blocks.
class Pipe {
public:
    enum class Flow : std::uint8_t { toChild, fromChild };

    /// Throws if the system has none to give.
    explicit Pipe(Flow flow);
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    /// The end to inherit, which this process must not keep.
    [[nodiscard]] Handle takeChildsEnd() { return std::move(childsEnd_); }

    /// It closes by itself once the child's end has.
    [[nodiscard]] bool isOpen() const { return own_.isOpen(); }
    void close();

    /// Adds what has come to `text`, and returns whether anything has.
    bool receive(std::string& text);

    /// Takes all the `bytes`, unless it is still busy with the last. Returns whether it did; a closed pipe takes all.
    bool offer(std::string_view bytes);

    /// Whether the bytes that it took last are still on their way.
    [[nodiscard]] bool isBusy();

    /// Waits until one of the pipes has something to receive, or has ceased to be busy, or until `process` has ended.
    /// False if none did within `patience`.
    static bool awaitAny(std::initializer_list<const Pipe*> pipes, HANDLE process, std::chrono::milliseconds patience);

private:
    /// Notes what became of a read or a write that was just begun.
    void begin(BOOL hasEnded);

    /// The bytes that the pending operation has moved, once it is over.
    std::optional<DWORD> collect();

    Handle own_;
    Handle childsEnd_;
    Handle event_;
    OVERLAPPED operation_{};
    bool isPending_ = false;
    std::string buffer_; ///< the pending operation's
};

} // namespace bagh
