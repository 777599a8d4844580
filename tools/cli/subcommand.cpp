#include "tools/cli/subcommand.hpp"

#include "engine/system/processors.hpp"

#include <limits>

namespace bagh {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t maxThreads = 1024;
constexpr Milliseconds maxMoveTime = std::chrono::years(1);

} // namespace

bool Arguments::has(std::string_view flag) const {
    return std::ranges::find(uses, flag, &Use::flag) != uses.end();
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
    const auto use = std::ranges::find(uses, flag, &Use::flag);
    if (use == uses.end() || use->words.empty()) return std::nullopt;
    return use->words.front();
}

std::optional<std::int64_t> Arguments::integer(std::string_view flag, std::int64_t least, std::int64_t most) const {
    const auto given = text(flag);
    if (!given) return std::nullopt;
    return orFailUsage(parseInteger(*given, fmt::format("--{}", flag), least, most));
}

std::vector<std::vector<std::string>> Arguments::all(std::string_view flag) const {
    std::vector<std::vector<std::string>> found;
    for (const Use& use : uses)
        if (use.flag == flag) found.push_back(use.words);
    return found;
}

Limits Arguments::limits() const {
    Limits limits;
    if (const auto time = integer(flags::moveTime.name, 0, maxMoveTime.count())) limits.moveTime = Milliseconds(*time);
    if (const auto depth = integer(flags::depth.name, 0, maxDepth)) limits.depth = static_cast<int>(*depth);
    if (const auto nodes = integer(flags::nodes.name, 0, largest)) limits.nodes = static_cast<std::uint64_t>(*nodes);
    return limits;
}

unsigned Arguments::threads() const {
    return static_cast<unsigned>(integer(flags::threads.name, 1, maxThreads).value_or(processorCount()));
}

std::uint64_t Arguments::seed() const {
    return seedOrFresh(static_cast<std::uint64_t>(integer(flags::seed.name, 0, largest).value_or(0)));
}

} // namespace bagh
