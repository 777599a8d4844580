#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace bagh {

/// What Linux's control groups, of either version, allow this process: in a container, a service or a cluster's job.
/// Each is the tightest among its own groups and those above them, and is empty where none sets one.
struct CgroupLimits {
    struct Memory {
        std::uint64_t limit = 0;
        std::uint64_t free = 0; ///< the limit, less what the group holds and the system could not take back
    };

    std::optional<Memory> memory;
    std::optional<unsigned> processors; ///< the quota of processor time, rounded up
};

/// From the `proc` and `sys` folders below `root`.
[[nodiscard]] CgroupLimits cgroupLimits(const std::filesystem::path& root = "/");

} // namespace bagh
