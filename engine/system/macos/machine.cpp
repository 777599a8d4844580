// Untested: this has never been compiled or run on macOS.

#include "engine/system/memory.hpp"
#include "engine/system/processors.hpp"
#include "engine/system/this_process.hpp"

#include <mach-o/dyld.h>
#include <mach/mach.h>
#include <pthread/qos.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <thread>

namespace bagh {

std::uint64_t availableMemory() {
    static const host_t host = mach_host_self();
    auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
    vm_statistics64_data_t memory{};
    mach_msg_type_number_t size = HOST_VM_INFO64_COUNT;
    if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&memory), &size) == KERN_SUCCESS)
        pages = std::uint64_t{memory.free_count} + memory.inactive_count + memory.purgeable_count;
    return pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

unsigned processorCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void lowerThreadPriority() {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}

std::string ownPath() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    if (_NSGetExecutablePath(path.data(), &size) != 0) return {};
    std::error_code ignored;
    return std::filesystem::canonical(path.c_str(), ignored).string();
}

} // namespace bagh
