// Untested: this has never been compiled or run on macOS.

#include "engine/system/posix/kernel.hpp"

#include <crt_externs.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/syslimits.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>

namespace bagh::kernel {

/// macOS has them only on Intel's processors, and only for memory that is asked for as such.
void preferHugePages(std::span<std::byte> /*memory*/) {}

void expectRead(int descriptor, std::uint64_t offset, std::size_t count) {
    radvisory advice{.ra_offset = static_cast<off_t>(offset),
                     .ra_count = static_cast<int>(std::min<std::size_t>(count, INT_MAX))};
    fcntl(descriptor, F_RDADVISE, &advice);
}

/// `fsync` stops at the drive's cache, but is all that some file systems have.
int syncToDisk(int descriptor) {
    return fcntl(descriptor, F_FULLFSYNC) != -1 ? 0 : fsync(descriptor);
}

int renameWithoutReplacing(const char* from, const char* to) {
    return renamex_np(from, to, RENAME_EXCL);
}

std::timespec writtenAt(const struct stat& facts) {
    return facts.st_mtimespec;
}

int makePipe(std::array<int, 2>& ends) {
    return pipe(ends.data());
}

/// With no `pipe2`, another thread could start a program before a new pipe is marked. This flag needs no marks.
int spawnFlags() {
    return POSIX_SPAWN_CLOEXEC_DEFAULT;
}

char** environment() {
    return *_NSGetEnviron();
}

const char* browserOpener() {
    return "open";
}

rlim_t mostOpenFiles(const rlimit& files) {
    return std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, OPEN_MAX));
}

} // namespace bagh::kernel
