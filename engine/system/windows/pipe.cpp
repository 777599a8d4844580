#include "engine/system/windows/pipe.hpp"

#include <atomic>
#include <vector>

namespace bagh {
namespace {

constexpr DWORD pipeBytes = 1 << 16;

std::atomic<std::uint64_t> pipesMade = 0;

} // namespace

/// Only a pipe with a name can be waited for.
Pipe::Pipe(Flow flow) : event_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
    const bool writes = flow == Flow::toChild;
    const std::wstring name = widen(fmt::format(R"(\\.\pipe\bagh-{}-{})", GetCurrentProcessId(), ++pipesMade));
    own_ = Handle(CreateNamedPipeW(name.c_str(),
                                   (writes ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                                       FILE_FLAG_FIRST_PIPE_INSTANCE,
                                   PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access = writes ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    if (event_.isOpen() && own_.isOpen())
        childsEnd_ = Handle(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (!childsEnd_.isOpen()) throw std::system_error(lastFault(), "cannot make a pipe to an engine");
    operation_.hEvent = event_.raw();
    if (writes) return;
    buffer_.resize(pipeBytes);
    begin(ReadFile(own_.raw(), buffer_.data(), pipeBytes, nullptr, &operation_));
}

void Pipe::close() {
    // Until an operation is over, the system may use the buffer.
    if (DWORD count = 0; std::exchange(isPending_, false)) {
        CancelIoEx(own_.raw(), &operation_);
        GetOverlappedResult(own_.raw(), &operation_, &count, TRUE);
    }
    own_ = Handle();
}

bool Pipe::receive(std::string& text) {
    const auto count = collect();
    if (!count) return false;
    text.append(buffer_, 0, *count);
    begin(ReadFile(own_.raw(), buffer_.data(), pipeBytes, nullptr, &operation_));
    return true;
}

bool Pipe::offer(std::string_view bytes) {
    if (isBusy()) return false;
    if (!isOpen() || bytes.empty()) return true;
    buffer_ = bytes;
    begin(WriteFile(own_.raw(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &operation_));
    collect();
    return true;
}

bool Pipe::isBusy() {
    collect();
    return isPending_;
}

bool Pipe::awaitAny(std::initializer_list<const Pipe*> pipes, HANDLE process, std::chrono::milliseconds patience) {
    std::vector<HANDLE> awaited;
    for (const Pipe* const pipe : pipes)
        if (pipe->isPending_) awaited.push_back(pipe->event_.raw());
    if (process != nullptr) awaited.push_back(process);
    return !awaited.empty() && WaitForMultipleObjects(static_cast<DWORD>(awaited.size()), awaited.data(), FALSE,
                                                      static_cast<DWORD>(patience.count())) != WAIT_TIMEOUT;
}

void Pipe::begin(BOOL hasEnded) {
    isPending_ = hasEnded || GetLastError() == ERROR_IO_PENDING;
    if (!isPending_) close();
}

std::optional<DWORD> Pipe::collect() {
    if (!isPending_) return std::nullopt;
    DWORD count = 0;
    const BOOL hasSucceeded = GetOverlappedResult(own_.raw(), &operation_, &count, FALSE);
    isPending_ = !hasSucceeded && GetLastError() == ERROR_IO_INCOMPLETE;
    if (hasSucceeded) return count;
    if (!isPending_) close();
    return std::nullopt;
}

} // namespace bagh
