#include "engine/system/memory.hpp"

#include "engine/system/windows/handle.hpp"

#include <algorithm>
#include <new>

namespace bagh {

/// Large pages would need a privilege that users do not have.
Pages::Pages(std::size_t bytes) {
    if (bytes == 0) return;
    void* const start = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (start == nullptr) throw std::bad_alloc();
    bytes_ = {static_cast<std::byte*>(start), bytes};
}

Pages::~Pages() {
    if (!bytes_.empty()) VirtualFree(bytes_.data(), 0, MEM_RELEASE);
}

std::uint64_t availableMemory() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    std::uint64_t bytes = std::min(memory.ullAvailPhys, memory.ullAvailPageFile);

    // Containers and schedulers set their limits on a job.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
    const DWORD limits = job.BasicLimitInformation.LimitFlags;
    if ((limits & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0) bytes = std::min(bytes, job.JobMemoryLimit);
    if ((limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0) bytes = std::min(bytes, job.ProcessMemoryLimit);
    return bytes;
}

} // namespace bagh
