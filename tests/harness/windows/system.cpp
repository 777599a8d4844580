#include "tests/harness/system.hpp"

#include "engine/system/windows/handle.hpp"

#include <stdexcept>

namespace bagh::test {

bool isLinux() {
    return false;
}

bool isPosix() {
    return false;
}

void setVariable(const std::string& name, const std::string& value) {
    SetEnvironmentVariableW(widen(name).c_str(), value.empty() ? nullptr : widen(value).c_str());
}

int ownProcessId() {
    return static_cast<int>(GetCurrentProcessId());
}

bool isRunning(int process) {
    const Handle found(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    return found.isOpen() && WaitForSingleObject(found.raw(), 0) == WAIT_TIMEOUT;
}

/// A job has no such way out.
void leaveProcessGroup() {}

void dieAbruptly() {
    TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
}

bool isAsleep(int) {
    throw std::logic_error("the states of threads need POSIX");
}

void makeNamedPipe(const std::string&) {
    throw std::logic_error("a pipe in a folder needs POSIX");
}

FileSizeLimit::FileSizeLimit(std::uint64_t bytes) : usual_(bytes) {
    throw std::logic_error("a limit on the size of files needs POSIX");
}

FileSizeLimit::~FileSizeLimit() = default;

} // namespace bagh::test
