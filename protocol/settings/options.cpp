#include "protocol/settings/options.hpp"

#include "engine/support/text.hpp"
#include "engine/system/user_folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bagh {
namespace {

constexpr std::int64_t maxMoveOverheadMs = 60000;
constexpr std::int64_t maxMultiPv = 256;
constexpr std::array<std::string_view, 2> booleanNames{"false", "true"};
constexpr std::array<std::string_view, 2> moveStyleNames{"plain", "drop"};

template <typename Number>
std::int64_t toNumber(Number number) {
    return static_cast<std::int64_t>(number);
}

std::int64_t toNumber(Milliseconds time) {
    return time.count();
}

// Below, `field` picks a member out of a `Settings`, const or not.

template <typename Field>
using FieldType = std::remove_cvref_t<std::invoke_result_t<Field, Settings&>>;

template <typename Field>
Option spin(Option option, std::int64_t least, std::int64_t most, Field field) {
    option.type = OptionType::spin;
    option.least = least;
    option.most = most;
    option.get = [=](const Settings& settings) { return std::to_string(toNumber(std::invoke(field, settings))); };
    option.set = [=, name = option.name](Settings& settings, std::string_view text) -> Status {
        const auto number = parseInteger(text, name, least, most);
        if (!number) return number.error();
        std::invoke(field, settings) = static_cast<FieldType<Field>>(*number);
        return {};
    };
    return option;
}

/// `names` go by the value of the field.
template <typename Field>
Option combo(Option option, std::span<const std::string_view> names, Field field) {
    option.type = std::is_same_v<FieldType<Field>, bool> ? OptionType::check : OptionType::combo;
    option.choices = [=](const Settings&) { return std::vector<std::string>(names.begin(), names.end()); };
    option.get = [=](const Settings& settings) {
        return std::string(names[static_cast<std::size_t>(std::invoke(field, settings))]);
    };
    option.set = [=, name = option.name](Settings& settings, std::string_view text) -> Status {
        const auto found = std::ranges::find_if(names, [&](auto choice) { return equalsIgnoreCase(choice, text); });
        if (found == names.end()) return error("{} must be {}, not {}", name, fmt::join(names, " or "), quote(text));
        std::invoke(field, settings) = static_cast<FieldType<Field>>(found - names.begin());
        return {};
    };
    return option;
}

Option check(Option option, bool Settings::* field) {
    return combo(std::move(option), booleanNames, field);
}

/// `<empty>` is UCI's word for no text. Quotes come with a path that was copied from a file manager.
Result<std::filesystem::path> parsePath(std::string_view text) {
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
    if (text.find('\0') != std::string_view::npos) return error("the path {} holds a zero byte", quote(text));
    return typedPath(equalsIgnoreCase(text, "<empty>") ? "" : text);
}

Status choose(Settings& settings, const Variant& variant, HouseRules house) {
    if (const auto rules = Rules::make(variant, house); !rules)
        return error("{}; Goats must be {} or more, or 0 for the variant's own", rules.error().message,
                     variant.herdSize());
    settings.variant = variant;
    settings.house = house;
    return {};
}

Option variantPath(Option option) {
    option.type = OptionType::file;
    option.get = [](const Settings& settings) { return settings.variantPath.string(); };
    option.set = [](Settings& settings, std::string_view text) -> Status {
        const auto path = parsePath(text);
        if (!path) return path.error();
        auto catalog = path->empty() ? Catalog::builtIn() : Catalog::load(*path);
        if (!catalog) return catalog.error();
        // The variant in play takes its new definition. If it has none, it stays until another is chosen.
        if (const auto redefined = catalog->find(settings.variant.name))
            if (auto chosen = choose(settings, *redefined, settings.house); !chosen) return chosen;
        settings.variantPath = *path;
        settings.catalog = std::move(*catalog);
        return {};
    };
    return option;
}

Option variant(Option option) {
    option.type = OptionType::combo;
    option.choices = [](const Settings& settings) {
        std::vector<std::string> names;
        for (const Variant& each : settings.catalog.variants())
            names.push_back(each.name);
        return names;
    };
    option.get = [](const Settings& settings) { return settings.variant.name; };
    option.set = [](Settings& settings, std::string_view name) -> Status {
        const auto found = settings.catalog.find(name);
        if (!found) return found.error();
        return choose(settings, *found, settings.house);
    };
    return option;
}

Option tablePath(Option option) {
    option.type = OptionType::folder;
    option.get = [](const Settings& settings) { return settings.tableFolder().string(); };
    option.set = [](Settings& settings, std::string_view text) -> Status {
        const auto path = parsePath(text);
        if (!path) return path.error();
        settings.tablePath = *path;
        return {};
    };
    return option;
}

Option networkPath(Option option) {
    option.type = OptionType::file;
    option.get = [](const Settings& settings) { return settings.networkPath.string(); };
    option.set = [](Settings& settings, std::string_view text) -> Status {
        const auto path = parsePath(text);
        if (!path) return path.error();
        auto shelf = path->empty() ? network::Shelf::builtIn() : network::Shelf::with(*path);
        if (!shelf) return shelf.error();
        settings.networkPath = *path;
        settings.networks = *std::move(shelf);
        return {};
    };
    return option;
}

/// A button sets nothing: whoever owns the thing that it names does the work.
Option button(Option option) {
    option.get = [](const Settings&) { return std::string(); };
    option.set = [](Settings&, std::string_view) { return Status(); };
    return option;
}

template <typename Value>
auto house(Value HouseRules::* member) {
    return [member](auto& settings) -> auto& { return settings.house.*member; };
}

Option goats(Option option) {
    option = spin(std::move(option), 0, maxGoats, house(&HouseRules::goats));
    option.set = [setNumber = option.set](Settings& settings, std::string_view text) -> Status {
        Settings wanted = settings;
        if (auto set = setNumber(wanted, text); !set) return set;
        return choose(settings, wanted.variant, wanted.house);
    };
    return option;
}

} // namespace

std::span<const Option> optionTable() {
    using enum OptionTopic;
    static const std::vector<Option> table{
        variantPath({variantPathOption, "variants", game, "an INI file of more variants"}),
        variant({variantOption, "variant", game, "the game to play; 'bagh variants' lists them"}),
        goats({"Goats", "goats", game, "the number of goats; 0 for the variant's own"}),
        spin({"Captures", "captures", game, "the captures that win; 0 for the variant's own"}, 0, maxGoats,
             house(&HouseRules::captures)),
        combo({"Repetition", "repetition", drawRules, "what a repeated board means: draw, forbid or off"},
              repetitionNames, house(&HouseRules::repetition)),
        spin({"QuietLimit", "quiet-limit", drawRules, "the plies with no placement or capture that draw; 0 for none"},
             0, maxQuietLimit, house(&HouseRules::quietLimit)),
        spin({"Level", "level", level, "the strength, from 1 for a first game to 5 for all of it"}, 1, fullStrength,
             &Settings::level),
        check({"Variety", "variety", style, "vary between equally good moves at level 5"}, &Settings::variety),
        spin({"Seed", "seed", style, "a number that fixes every random choice; 0 for fresh ones"}, 0, INT32_MAX,
             &Settings::seed),
        check({"Traps", "no-traps", style, "prefer, among moves of equal exact value, those hardest to answer"},
              &Settings::traps),
        spin({"Threads", "threads", threads, "the threads that share one search"}, 1, maxSearchThreads,
             &Settings::threads),
        spin({"Hash", "hash", hash, "the size of a search's hash table, in MiB"}, 1, maxHashMiB, &Settings::hashMiB),
        button({clearHashOption, "", hash, "forget what was searched"}),
        spin({"MultiPV", "multipv", lines, "how many of the best moves to report"}, 1, maxMultiPv, &Settings::multiPv),
        check({ponderOption, "", protocol, "whether the GUI lets the engine think on the opponent's time"},
              &Settings::ponder),
        spin({"Move Overhead", "", protocol, "the milliseconds kept back from the clock for each move"}, 0,
             maxMoveOverheadMs, &Settings::moveOverhead),
        check({"UseTables", "no-tables", tables, "use the solved tables"}, &Settings::useTables),
        tablePath({"TablePath", "tables", tables, "the folder of the solved tables"}),
        check({"UseNetwork", "no-network", network, "use the learned evaluation"}, &Settings::useNetwork),
        networkPath(
            {"NetworkPath", "network", network, "a network from 'bagh train', for the game that it was made for"}),
        check({"UCI_ShowWDL", "", protocol, "give the chances of a win, a draw and a loss with each score"},
              &Settings::showChances),
        combo({moveStyleOption, "", protocol, "how a placement is written: plain (c3) or drop (P@c3)"}, moveStyleNames,
              &Settings::moveStyle),
    };
    return table;
}

Result<const Option*> findOption(std::string_view name) {
    const auto words = splitWords(name);
    for (const Option& option : optionTable())
        if (std::ranges::equal(splitWords(option.name), words, equalsIgnoreCase)) return &option;
    return error("unknown option {}", quote(name));
}

Status setOption(Settings& settings, std::string_view name, std::string_view value) {
    const auto option = findOption(name);
    if (!option) return option.error();
    return (*option)->set(settings, value);
}

} // namespace bagh
