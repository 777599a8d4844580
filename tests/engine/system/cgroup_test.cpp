#include "engine/system/cgroup.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <initializer_list>
#include <string>
#include <utility>

namespace bagh::test {
namespace {

using SystemFiles = std::initializer_list<std::pair<std::string, std::string>>;

/// The limits on a machine that has these files, as "LIMIT FREE PROCESSORS".
std::string limitsWith(const std::string& memberships, const std::string& mounts, SystemFiles files) {
    const TempFolder root;
    const auto write = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
        root.write(name, text + "\n");
    };
    write("proc/self/cgroup", memberships);
    write("proc/self/mountinfo", "22 1 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw\n" + mounts);
    for (const auto& [name, text] : files)
        write(name, text);
    const auto [memory, processors] = cgroupLimits(root.path());
    return (memory ? std::to_string(memory->limit) + " " + std::to_string(memory->free) : "- -") + " " +
           (processors ? std::to_string(*processors) : "-");
}

std::string limitsInVersion2(const std::string& group, SystemFiles files) {
    return limitsWith("0::" + group, "30 22 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw,nsdelegate", files);
}

/// The mounts show the groups below `top`.
std::string limitsInVersion1(const std::string& top, const std::string& group, SystemFiles files) {
    return limitsWith("7:pids:/other\n5:memory:" + group + "\n3:cpu,cpuacct:" + group + "\n0::/other",
                      "31 22 0:27 " + top + " /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n" + "32 22 0:28 " +
                          top + " /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct",
                      files);
}

TEST_CASE("cgroups that set no limit give none") {
    CHECK(limitsWith("", "", {}) == "- - -");
    CHECK(limitsInVersion2("/job", {{"sys/fs/cgroup/job/memory.max", "max"},
                                    {"sys/fs/cgroup/job/memory.current", "100"},
                                    {"sys/fs/cgroup/job/cpu.max", "max 100000"},
                                    {"sys/fs/cgroup/neighbour/memory.max", "1000"}}) == "- - -");
    CHECK(limitsInVersion1("/", "/job",
                           {{"sys/fs/cgroup/memory/job/memory.limit_in_bytes", "9223372036854771712"},
                            {"sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1000"},
                            {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "-1"},
                            {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000"}}) == "- - -");
}

TEST_CASE("a cgroup's quota is rounded up to whole processors") {
    for (const auto& [quota, limits] : SystemFiles{{"1000", "- - 1"}, {"200000", "- - 2"}, {"200001", "- - 3"}}) {
        CHECK(limitsInVersion2("/", {{"sys/fs/cgroup/cpu.max", quota + " 100000"}}) == limits);
        CHECK(limitsInVersion1("/", "/job",
                               {{"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", quota},
                                {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000"}}) == limits);
    }
}

TEST_CASE("what a cgroup holds counts against its limit, but not its cache of files") {
    CHECK(limitsInVersion2("/", {{"sys/fs/cgroup/memory.max", "8000000000"},
                                 {"sys/fs/cgroup/memory.current", "900"},
                                 {"sys/fs/cgroup/memory.stat", "anon 300\ninactive_file 500\nactive_file 100"}}) ==
          "8000000000 7999999700 -");
    CHECK(limitsInVersion1("/", "/",
                           {{"sys/fs/cgroup/memory/memory.limit_in_bytes", "1000"},
                            {"sys/fs/cgroup/memory/memory.usage_in_bytes", "900"},
                            {"sys/fs/cgroup/memory/memory.stat",
                             "active_file 1\ntotal_inactive_file 500\ntotal_active_file 100"}}) == "1000 700 -");
    CHECK(limitsInVersion2("/", {{"sys/fs/cgroup/memory.high", "1000"}, {"sys/fs/cgroup/memory.current", "1200"}}) ==
          "1000 0 -");
}

TEST_CASE("the tightest of a cgroup and those above it counts") {
    CHECK(limitsInVersion2("/slurm/job/step", {{"sys/fs/cgroup/slurm/memory.max", "5000"},
                                               {"sys/fs/cgroup/slurm/memory.current", "4500"},
                                               {"sys/fs/cgroup/slurm/cpu.max", "800000 100000"},
                                               {"sys/fs/cgroup/slurm/job/memory.max", "2000"},
                                               {"sys/fs/cgroup/slurm/job/cpu.max", "300000 100000"},
                                               {"sys/fs/cgroup/slurm/job/step/cpu.max", "400000 100000"}}) ==
          "5000 500 3");
    CHECK(limitsInVersion1("/pod/box", "/pod/box",
                           {{"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"},
                            {"sys/fs/cgroup/memory/memory.stat", "hierarchical_memory_limit 3000"}}) == "3000 3000 -");
}

TEST_CASE("a cgroup is found wherever its hierarchy is mounted") {
    CHECK(limitsInVersion1("/docker/box", "/docker/box/service",
                           {{"sys/fs/cgroup/memory/service/memory.limit_in_bytes", "1000"}}) == "1000 1000 -");
    CHECK(limitsWith("0::/job", R"(30 22 0:26 / /my\040groups rw - cgroup2 none rw)",
                     {{"my groups/job/memory.max", "1000"}}) == "1000 1000 -");
    CHECK(limitsWith("0::/mine", "30 22 0:26 /theirs /groups rw - cgroup2 none rw", {{"groups/memory.max", "1000"}}) ==
          "- - -");
    CHECK(limitsWith("", "", {{"sys/fs/cgroup/memory.max", "1000"}}) == "1000 1000 -");
}

} // namespace
} // namespace bagh::test
