#include "engine/system/cgroup.hpp"
#include "engine/system/figure_file.hpp"
#include "engine/system/memory.hpp"
#include "engine/system/processors.hpp"
#include "engine/system/this_process.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>

#ifdef BAGH_STATIC_GLIBC
#include <nss.h>

/// A static program must not load the system's plug-ins for looking up names, which are made for another C library.
[[gnu::constructor]] static void useBuiltInLookUps() {
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
    __nss_configure_lookup("services", "files");
}
#endif

namespace bagh {

std::uint64_t availableMemory() {
    std::uint64_t bytes =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    if (const auto kibibytes = readFigure("/proc/meminfo", "MemAvailable:")) bytes = *kibibytes * 1024;
    if (const auto group = cgroupLimits().memory) bytes = std::min(bytes, group->free);
    if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0) bytes = std::min<std::uint64_t>(bytes, space.rlim_cur);
    return bytes;
}

unsigned processorCount() {
    static const auto quota = cgroupLimits().processors;
    std::array<cpu_set_t, 8> allowed{}; // for the 8,192 processors that Linux can have
    const unsigned count = sched_getaffinity(0, sizeof allowed, allowed.data()) == 0
                               ? static_cast<unsigned>(CPU_COUNT_S(sizeof allowed, allowed.data()))
                               : std::thread::hardware_concurrency();
    return std::max(std::min(count, quota.value_or(count)), 1U);
}

void lowerThreadPriority() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

std::string ownPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).string();
}

} // namespace bagh
