#include "tools/match/players/engine_spec.hpp"

#include "engine/support/text.hpp"
#include "engine/system/child.hpp"
#include "tools/match/players/built_in.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace bagh {
namespace {

constexpr double maxSeconds = 1e7;
constexpr std::string_view optionPrefix = "option.";

std::optional<Milliseconds> parseSeconds(std::string_view text) {
    const auto parts = split(text, ':');
    if (parts.size() > 2) return std::nullopt;
    double seconds = 0;
    for (const std::string_view part : parts) {
        const auto value = parseDecimal(part, "", 0, maxSeconds);
        if (!value) return std::nullopt;
        seconds = (seconds * 60) + *value;
    }
    return Milliseconds(std::llround(seconds * 1000));
}

double toSeconds(Milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

Status setLimit(Limits& limits, std::string_view key, std::string_view value) {
    if (key == "tc") {
        const auto clock = parseTimeControl(value);
        if (!clock) return clock.error();
        limits.clock = *clock;
        return {};
    }
    std::int64_t most = key == "depth" ? maxDepth : std::numeric_limits<int>::max();
    if (key == "nodes") most = std::numeric_limits<std::int64_t>::max();
    const auto number = parseInteger(value, key, 0, most);
    if (!number) return number.error();
    if (key == "depth") limits.depth = static_cast<int>(*number);
    if (key == "nodes") limits.nodes = static_cast<std::uint64_t>(*number);
    if (key == "movetime") limits.moveTime = Milliseconds(*number);
    return {};
}

Status setKey(EngineSpec& spec, const OptionValue& setting) {
    const std::string key = toLower(setting.first);
    const std::string& value = setting.second;
    if (key == "tc" || key == "movetime" || key == "depth" || key == "nodes") return setLimit(spec.limits, key, value);
    if (key.starts_with(optionPrefix) && key != optionPrefix) {
        if (fmt::format("{}{}", key, value).find_first_of("\r\n") != std::string::npos)
            return error("{} holds a line break", quote(setting.first));
        const std::string name = setting.first.substr(optionPrefix.size());
        std::erase_if(spec.options, [&](const OptionValue& option) { return equalsIgnoreCase(option.first, name); });
        spec.options.emplace_back(name, value);
    } else if (key == "proto") {
        if (toLower(value) != "uci" && toLower(value) != "ugi")
            return error("proto must be uci or ugi, not {}", quote(value));
        spec.protocol = toLower(value) == "uci" ? EngineProtocol::uci : EngineProtocol::ugi;
    } else if (key == "cmd") {
        spec.command = value;
    } else if (key == "args") {
        spec.arguments = value;
    } else if (key == "dir") {
        spec.folder = value;
    } else if (key == "name") {
        spec.name = value;
    } else {
        return error("unknown engine setting {}; there are cmd, args, dir, name, proto, tc, movetime, depth, nodes and "
                     "option.NAME",
                     quote(setting.first));
    }
    return {};
}

Status findWords(EngineSpec& spec) {
    spec.words.clear();
    if (spec.command.empty() || isBuiltInPlayer(spec.command)) return {};
    for (const std::string& text : {spec.command, spec.arguments}) {
        if (text.empty()) continue;
        const auto words = splitCommand(text);
        if (!words) return words.error();
        spec.words.insert(spec.words.end(), words->begin(), words->end());
    }
    return {};
}

} // namespace

std::optional<OptionValue> splitSetting(std::string_view word) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    return OptionValue(trim(word.substr(0, equals)), trim(word.substr(equals + 1)));
}

Result<double> parseDecimal(std::string_view text, std::string_view what, double least, double most) {
    const double value = readDecimal(text);
    if (std::isnan(value) || value < least || value > most)
        return error("{} must be a number from {} to {}, not {}", what, least, most, quote(text));
    return value;
}

Result<Clock> parseTimeControl(std::string_view text) {
    const auto periods = split(text, '/');
    const auto times = split(periods.back(), '+');
    const auto moves = periods.size() == 2 ? parseInteger(periods.front(), "", 1, 10000) : 0;
    const auto base = parseSeconds(times.front());
    const auto increment = times.size() == 2 ? parseSeconds(times.back()) : Milliseconds(0);
    if (periods.size() > 2 || times.size() > 2 || !moves || !base || !increment || (*base + *increment).count() == 0)
        return error("a time control is in seconds and looks like 10, 1+0.01 or 40/60, not {}", quote(text));
    return Clock{*base, *increment, static_cast<int>(*moves)};
}

std::string formatLimits(const Limits& limits) {
    std::vector<std::string> parts;
    if (const auto& clock = limits.clock)
        parts.push_back(fmt::format("tc={}{}+{}", clock->movesToGo > 0 ? fmt::format("{}/", clock->movesToGo) : "",
                                    toSeconds(clock->remaining), toSeconds(clock->increment)));
    if (limits.moveTime) parts.push_back(fmt::format("movetime={}", limits.moveTime->count()));
    if (limits.depth) parts.push_back(fmt::format("depth={}", *limits.depth));
    if (limits.nodes) parts.push_back(fmt::format("nodes={}", *limits.nodes));
    return fmt::to_string(fmt::join(parts, " "));
}

Result<EngineSpec> parseEngineSpec(std::span<const std::string> words, EngineSpec common) {
    EngineSpec spec = std::move(common);
    const Limits commonLimits = std::exchange(spec.limits, {});
    for (const std::string& word : words) {
        const auto setting = splitSetting(word);
        if (!setting && &word != words.data())
            return error("{} is not KEY=VALUE; put a command with arguments in quotes, as in cmd='python3 bot.py'",
                         quote(word));
        if (auto set = setKey(spec, setting.value_or(OptionValue("cmd", word))); !set) return set.error();
    }
    if (!spec.limits.any()) spec.limits = commonLimits;
    if (auto found = findWords(spec); !found) return found.error();
    return spec;
}

} // namespace bagh
