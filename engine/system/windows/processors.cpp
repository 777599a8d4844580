#include "engine/system/processors.hpp"

#include "engine/system/windows/handle.hpp"

#include <algorithm>
#include <bit>

namespace bagh {

unsigned processorCount() {
    // The mask is empty for a process that spans several groups of processors.
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    if (allowed != 0) return static_cast<unsigned>(std::popcount(allowed));
    return std::max<unsigned>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

} // namespace bagh
