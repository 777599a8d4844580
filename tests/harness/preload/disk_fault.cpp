// Loaded into a program by LD_PRELOAD, this stands in for each call that changes a file. It goes straight to the kernel
// and is built with no sanitizer, so it also works beneath a sanitizer's own stand-ins.

#include "tests/harness/preload/disk_fault.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace bagh::test {
namespace {

struct Plan {
    DiskFault fault = DiskFault::once;
    long call = 0;
    const char* folder = nullptr;
};

enum class Fate : std::uint8_t { passes, fails, struck };

Plan plan;
std::atomic<long> callsSoFar = 0;
std::atomic<bool> isFull = false;

[[gnu::constructor]] void readPlan() {
    char* text = std::getenv(diskFaultVariable); // NOLINT(concurrency-mt-unsafe): before any thread starts
    if (text == nullptr) return;
    plan.fault = static_cast<DiskFault>(std::strtol(text, &text, 10));
    plan.call = std::strtol(text, &text, 10);
    plan.folder = text + 1;
}

bool isOnDisk(const char* path) {
    return plan.folder != nullptr && std::strncmp(path, plan.folder, std::strlen(plan.folder)) == 0;
}

bool isOnDisk(int descriptor) {
    std::array<char, 32> link{};
    std::array<char, 4096> path{};
    return std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", descriptor) > 0 &&
           syscall(SYS_readlinkat, AT_FDCWD, link.data(), path.data(), path.size() - 1) > 0 && isOnDisk(path.data());
}

/// Sets `errno` for a call that fails.
Fate fateOf(const char* name, bool isWrite) {
    errno = ENOSPC;
    if (isFull) return Fate::fails;
    if ((!isWrite && plan.fault >= DiskFault::shortWrite) || callsSoFar++ != plan.call) return Fate::passes;
    for (const char* const word : {diskFaultNote, name, "\n"})
        syscall(SYS_write, STDERR_FILENO, word, std::strlen(word));
    isFull = plan.fault == DiskFault::lasting || plan.fault == DiskFault::tornWrite;
    errno = plan.fault == DiskFault::once ? EIO : ENOSPC;
    return plan.fault <= DiskFault::lasting ? Fate::fails : Fate::struck;
}

/// Makes the system call `number`, which changes `file`.
template <typename File, typename... Arguments>
int change(const char* name, File file, long number, Arguments... arguments) {
    const Fate fate = isOnDisk(file) ? fateOf(name, false) : Fate::passes;
    if (fate == Fate::struck) kill(getpid(), SIGKILL);
    return fate == Fate::passes ? static_cast<int>(syscall(number, arguments...)) : -1;
}

ssize_t store(long number, int descriptor, const void* bytes, std::size_t count, off_t offset) {
    const Fate fate = count > 0 && isOnDisk(descriptor) ? fateOf("write", true) : Fate::passes;
    if (fate == Fate::fails) return -1;
    if (fate == Fate::passes) return syscall(number, descriptor, bytes, count, offset);
    if (plan.fault == DiskFault::garbledWrite) {
        const auto* const text = static_cast<const unsigned char*>(bytes);
        const auto wrong = static_cast<unsigned char>(text[0] ^ 1U);
        return syscall(number, descriptor, &wrong, 1, offset) +
               syscall(number, descriptor, text + 1, count - 1, offset + 1);
    }
    const ssize_t half = syscall(number, descriptor, bytes, (count + 1) / 2, offset);
    if (plan.fault == DiskFault::crash) kill(getpid(), SIGKILL);
    return half;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {

ssize_t write(int file, const void* bytes, std::size_t count) {
    return store(SYS_write, file, bytes, count, 0);
}
ssize_t pwrite(int file, const void* bytes, std::size_t count, off_t offset) {
    return store(SYS_pwrite64, file, bytes, count, offset);
}
ssize_t pwrite64(int file, const void* bytes, std::size_t count, off64_t offset) {
    return store(SYS_pwrite64, file, bytes, count, offset);
}
int fsync(int file) {
    return change("sync", file, SYS_fsync, file);
}
int fdatasync(int file) {
    return change("sync", file, SYS_fdatasync, file);
}
int ftruncate(int file, off_t size) noexcept {
    return change("truncate", file, SYS_ftruncate, file, size);
}
int ftruncate64(int file, off64_t size) noexcept {
    return change("truncate", file, SYS_ftruncate, file, size);
}
int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept {
    return change("rename", to, SYS_renameat2, fromFolder, from, toFolder, to, flags);
}
int rename(const char* from, const char* to) noexcept {
    return change("rename", to, SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}
int link(const char* from, const char* to) noexcept {
    return change("link", to, SYS_linkat, AT_FDCWD, from, AT_FDCWD, to, 0);
}
int unlink(const char* path) noexcept {
    return change("unlink", path, SYS_unlinkat, AT_FDCWD, path, 0);
}
int remove(const char* path) noexcept {
    return unlink(path) == 0 || (errno == EISDIR && rmdir(path) == 0) ? 0 : -1;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

} // namespace bagh::test
