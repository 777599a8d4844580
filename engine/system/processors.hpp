#pragma once

namespace bagh {

/// How many threads can run at once, within this process's affinity and its cgroup's quota: at least 1.
[[nodiscard]] unsigned processorCount();

/// Lets the calling thread, and on Linux those that it starts, give way to the others.
void lowerThreadPriority();

} // namespace bagh
