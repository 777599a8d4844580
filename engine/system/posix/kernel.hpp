#pragma once

#include <sys/resource.h>
#include <sys/stat.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <span>

/// The calls in which Linux and macOS differ. Those that return an `int` give 0, or else -1 and set `errno`.
namespace bagh::kernel {

void preferHugePages(std::span<std::byte> memory);

/// Lets the disk start on bytes that will soon be read.
void expectRead(int descriptor, std::uint64_t offset, std::size_t count);

/// Waits until what was written is on the disk itself.
[[nodiscard]] int syncToDisk(int descriptor);

/// Fails with `EEXIST` if `to` is taken, and with `EINVAL`, `ENOSYS` or `ENOTSUP` if the file system cannot tell.
[[nodiscard]] int renameWithoutReplacing(const char* from, const char* to);

[[nodiscard]] std::timespec writtenAt(const struct stat& facts);

/// A program that is started with `spawnFlags` inherits neither end.
[[nodiscard]] int makePipe(std::array<int, 2>& ends);
[[nodiscard]] int spawnFlags();

[[nodiscard]] char** environment();

/// The program that opens an address in the user's browser.
[[nodiscard]] const char* browserOpener();

/// The highest limit on open files that may be asked for.
[[nodiscard]] rlim_t mostOpenFiles(const rlimit& files);

} // namespace bagh::kernel
