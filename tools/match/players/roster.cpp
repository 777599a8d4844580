#include "tools/match/players/roster.hpp"

#include "engine/support/parallel.hpp"
#include "engine/support/text.hpp"
#include "engine/system/this_process.hpp"
#include "tools/match/players/built_in.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace bagh {
namespace {

constexpr std::int64_t maxConcurrency = 1024;
constexpr double maxTimeoutSeconds = 1e7;

std::vector<OptionValue> changedOptions(const Settings& settings) {
    const Settings defaults;
    std::vector<OptionValue> changed;
    for (const Option& option : optionTable()) {
        std::string value = option.get(settings);
        if (value == option.get(defaults)) continue;
        // An engine may run in another folder.
        if (option.type == OptionType::file || option.type == OptionType::folder)
            value = std::filesystem::absolute(value).string();
        changed.emplace_back(option.name, value);
    }
    return changed;
}

Venue readVenue(const Arguments& arguments) {
    const double seconds = orFailUsage(
        parseDecimal(arguments.text(flags::timeout.name).value_or("30"), "--timeout", 0.001, maxTimeoutSeconds));
    Venue venue{changedOptions(arguments.settings), Milliseconds(std::llround(seconds * 1000))};
    if (const auto path = arguments.text(flags::log.name)) venue.log = std::make_shared<TrafficLog>(*path);
    return venue;
}

} // namespace

Roster::Roster(std::vector<EngineSpec> engines, const Arguments& arguments)
    : engines_(std::move(engines)), venue_(readVenue(arguments)),
      teams_(static_cast<std::size_t>(arguments.integer(flags::concurrency.name, 1, maxConcurrency).value_or(1))) {
    exportOwnPath();
    teams_.front() = makePlayers();
    for (std::size_t i = 0; i < engines_.size(); ++i)
        settleName(engines_[i], *teams_.front()[i]);
    std::generate(teams_.begin() + 1, teams_.end(), [&] { return makePlayers(); });
}

void Roster::run(const std::function<bool(Players&)>& work) {
    std::atomic<bool> failed = false;
    forEachInParallel(teams_.size(), static_cast<unsigned>(teams_.size()), [&](std::size_t team, unsigned) {
        try {
            while (!failed && work(teams_[team])) {
            }
        } catch (...) {
            failed = true;
            throw;
        }
    });
}

bool Roster::dismiss() {
    teams_.clear();
    return !venue_.log || venue_.log->finish();
}

Players Roster::makePlayers() const {
    Players players;
    for (const EngineSpec& engine : engines_)
        players.push_back(engine.words.empty() ? makeBuiltInPlayer(engine.command)
                                               : std::make_unique<EnginePlayer>(engine, venue_));
    return players;
}

void Roster::settleName(EngineSpec& engine, Player& player) {
    std::string name = engine.name;
    try {
        const std::string own = player.introduce();
        if (name.empty()) name = own;
    } catch (const Forfeit& forfeit) {
        printNote(fmt::format("Note: {} {}.", quote(engine.command), forfeit.what()));
    }
    const std::string base = excerpt(name.empty() ? engine.command : name, 400);
    const std::span<const EngineSpec> earlier(engines_.data(), &engine);
    engine.name = base;
    for (int copy = 2; std::ranges::count(earlier, engine.name, &EngineSpec::name) > 0; ++copy)
        engine.name = fmt::format("{} ({})", base, copy);
}

std::vector<EngineSpec> readEngines(const Arguments& arguments, const EngineSpec& common) {
    std::vector<EngineSpec> engines;
    for (const auto& words : arguments.all("engine")) {
        engines.push_back(orFailUsage(parseEngineSpec(words, common)));
        if (engines.back().command.empty()) failUsage(error("engine {} needs cmd=COMMAND", engines.size()));
    }
    return engines;
}

} // namespace bagh
