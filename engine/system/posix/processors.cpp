#include "engine/system/processors.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace bagh {

unsigned processorCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void lowerThreadPriority() {
#ifdef __linux__
    // Elsewhere a priority belongs to the whole process.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
#endif
}

} // namespace bagh
