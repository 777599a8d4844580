#pragma once

#include <cstdint>
#include <string>

/// What tests need of the operating system, beside `Process`.
namespace bagh::test {

void makeNamedPipe(const std::string& path);

/// False also for a process that has ended and is not yet reaped.
[[nodiscard]] bool isRunning(int process);

/// While it lives, this process cannot make any file larger than `bytes`.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::uint64_t bytes);
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit();

private:
    std::uint64_t usual_;
};

} // namespace bagh::test
