#include "engine/system/posix/kernel.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>

namespace bagh::kernel {

void preferHugePages(std::span<std::byte> memory) {
    madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
}

void expectRead(int descriptor, std::uint64_t offset, std::size_t count) {
    posix_fadvise(descriptor, static_cast<off_t>(offset), static_cast<off_t>(count), POSIX_FADV_WILLNEED);
}

int syncToDisk(int descriptor) {
    return fsync(descriptor);
}

int renameWithoutReplacing(const char* from, const char* to) {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
}

std::timespec writtenAt(const struct stat& facts) {
    return facts.st_mtim;
}

int makePipe(std::array<int, 2>& ends) {
    return pipe2(ends.data(), O_CLOEXEC);
}

int spawnFlags() {
    return 0;
}

char** environment() {
    return environ;
}

const char* browserOpener() {
    return "xdg-open";
}

rlim_t mostOpenFiles(const rlimit& files) {
    return files.rlim_max;
}

} // namespace bagh::kernel
