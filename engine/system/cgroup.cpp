#include "engine/system/cgroup.hpp"

#include "engine/support/text.hpp"
#include "engine/system/figure_file.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <vector>

namespace bagh {
namespace {

/// Version 1 writes "no limit" as a number beyond this.
constexpr std::uint64_t beyondAnyMemory = std::uint64_t{1} << 62;

std::vector<std::string> linesOfSystemFile(const std::filesystem::path& path) {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);)
        lines.push_back(line);
    return lines;
}

/// `mountinfo` writes a space, and the like, as a backslash and three octal digits.
std::filesystem::path mountedPath(std::string_view field) {
    std::string path;
    while (!field.empty()) {
        const bool isEscape = field.size() > 3 && field[0] == '\\';
        const auto digit = [&](std::size_t at) { return field[at] - '0'; };
        path += isEscape ? static_cast<char>((64 * digit(1)) + (8 * digit(2)) + digit(3)) : field[0];
        field.remove_prefix(isEscape ? 4 : 1);
    }
    return path;
}

/// This process's group in a hierarchy, which is of version 2 if no `options` of a mount name its controllers.
std::optional<std::filesystem::path> ownGroup(const std::vector<std::string>& memberships, std::string_view options) {
    // Each is ID:CONTROLLERS:PATH, and the path may hold more colons.
    for (const std::string& line : memberships) {
        const auto fields = split(line, ':');
        if (fields.size() < 3) continue;
        const bool isIn = options.empty()
                              ? fields[1].empty()
                              : fmt::format(",{},", options).find(fmt::format(",{},", fields[1])) != std::string::npos;
        if (isIn) return line.substr(line.find(':', line.find(':') + 1) + 1);
    }
    return std::nullopt;
}

/// The folders of this process's groups, and of those above them that can be seen.
std::set<std::filesystem::path> groupFolders(const std::filesystem::path& root) {
    // These are a container's own even where it has no `proc`.
    std::set folders{root / "sys/fs/cgroup", root / "sys/fs/cgroup/memory", root / "sys/fs/cgroup/cpu"};
    const auto memberships = linesOfSystemFile(root / "proc/self/cgroup");
    // Each is ID PARENT DEVICE TOP-GROUP FOLDER ... - TYPE SOURCE OPTIONS.
    for (const std::string& mount : linesOfSystemFile(root / "proc/self/mountinfo")) {
        const auto fields = split(mount, ' ');
        if (fields.size() < 10) continue;
        const std::string_view type = fields[fields.size() - 3];
        if (type != "cgroup" && type != "cgroup2") continue;
        const auto group = ownGroup(memberships, type == "cgroup" ? fields.back() : "");
        if (!group) continue;
        const std::filesystem::path way = group->lexically_relative(mountedPath(fields[3]));
        if (way.empty() || *way.begin() == "..") continue;
        std::filesystem::path folder = root / mountedPath(fields[4]).relative_path();
        folders.insert(folder);
        for (const std::filesystem::path& step : way)
            folders.insert(folder /= step);
    }
    return folders;
}

std::optional<CgroupLimits::Memory> memoryOfGroup(const std::filesystem::path& folder) {
    const std::filesystem::path statistics = folder / "memory.stat";
    // Version 1 also tells the limit of a group above that cannot be seen.
    std::uint64_t limit = readFigure(statistics, "hierarchical_memory_limit").value_or(beyondAnyMemory);
    // Past `memory.high`, a process is not killed but all but stopped.
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"})
        limit = std::min(limit, readFigure(folder / name).value_or(limit));
    if (limit == beyondAnyMemory) return std::nullopt;

    const auto firstVersionUse = readFigure(folder / "memory.usage_in_bytes");
    std::uint64_t held = firstVersionUse ? *firstVersionUse : readFigure(folder / "memory.current").value_or(0);
    const std::string prefix = firstVersionUse ? "total_" : "";
    for (const char* cache : {"active_file", "inactive_file"})
        held -= std::min(held, readFigure(statistics, prefix + cache).value_or(0));
    return CgroupLimits::Memory{.limit = limit, .free = limit - std::min(limit, held)};
}

std::optional<unsigned> processorsOfGroup(const std::filesystem::path& folder) {
    // With no quota, version 2 has "max" and version 1 has -1.
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(folder / "cpu.max") >> quota >> period)) {
        std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
        std::ifstream(folder / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    constexpr std::int64_t beyondAnyMachine = 1 << 20;
    return static_cast<unsigned>(std::min(((quota - 1) / period) + 1, beyondAnyMachine));
}

} // namespace

CgroupLimits cgroupLimits(const std::filesystem::path& root) {
    CgroupLimits tightest;
    for (const std::filesystem::path& folder : groupFolders(root)) {
        const auto memory = memoryOfGroup(folder);
        if (memory && (!tightest.memory || memory->free < tightest.memory->free)) tightest.memory = memory;
        if (const auto processors = processorsOfGroup(folder))
            tightest.processors = std::min(*processors, tightest.processors.value_or(*processors));
    }
    return tightest;
}

} // namespace bagh
