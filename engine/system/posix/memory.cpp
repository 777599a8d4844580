#include "engine/system/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <new>
#include <optional>
#include <string>

namespace bagh {
namespace {

/// The number after the word `label` in a system file; with no label, the number that the file starts with.
std::optional<std::uint64_t> readFigure(const char* path, std::string_view label = "") {
    std::ifstream file(path);
    for (std::string word; word != label && file >> word;) {
    }
    std::uint64_t figure = 0;
    if (file >> figure) return figure;
    return std::nullopt;
}

} // namespace

Pages::Pages(std::size_t bytes) {
    if (bytes == 0) return;
    void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    bytes_ = {static_cast<std::byte*>(start), bytes};
}

Pages::~Pages() {
    if (!bytes_.empty()) munmap(bytes_.data(), bytes_.size());
}

std::uint64_t availableMemory() {
    std::uint64_t bytes =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    if (const auto kibibytes = readFigure("/proc/meminfo", "MemAvailable:")) bytes = *kibibytes * 1024;
    for (const char* limit : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"})
        bytes = std::min(bytes, readFigure(limit).value_or(bytes));
    if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0) bytes = std::min<std::uint64_t>(bytes, space.rlim_cur);
    return bytes;
}

} // namespace bagh
