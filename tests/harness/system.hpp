#pragma once

#include <cstdint>
#include <string>

/// What tests need of the operating system, beside `Process`.
namespace bagh::test {

[[nodiscard]] bool isPosix();
[[nodiscard]] bool isLinux();

/// Of this process's environment. Not thread-safe.
void setVariable(const std::string& name, const std::string& value);

[[nodiscard]] int ownProcessId();

/// False also for a process that has ended and is not yet reaped.
[[nodiscard]] bool isRunning(int process);

/// As the `timeout` command does.
void leaveProcessGroup();

/// By SIGKILL, or on Windows as after a bad access to memory.
void dieAbruptly();

// The rest needs POSIX.

/// Whether all its threads wait for something. One that spins never does, however busy the machine is.
[[nodiscard]] bool isAsleep(int process);

void makeNamedPipe(const std::string& path);

/// While it lives, this process cannot make any file larger than `bytes`.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::uint64_t bytes);
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit(); // NOLINT(performance-trivially-destructible): only on Windows

private:
    std::uint64_t usual_;
};

} // namespace bagh::test
