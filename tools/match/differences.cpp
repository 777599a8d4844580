#include "tools/match/differences.hpp"

#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr char digestMark = '#';

std::string shownValue(const std::string& value) {
    constexpr std::size_t longestNumber = 8;
    const bool isNumber = value.size() <= longestNumber && value.find_first_not_of("0123456789.-") == std::string::npos;
    if (isNumber || equalsIgnoreCase(value, "true") || equalsIgnoreCase(value, "false")) return value;
    std::uint64_t digest = 0;
    for (const char c : value)
        digest = scramble(digest + static_cast<unsigned char>(c));
    return fmt::format("{}{:04x}", digestMark, digest & 0xffff);
}

/// Of a name that comes twice, the last value holds.
std::vector<Tag> parseSettings(std::string_view text) {
    std::vector<Tag> settings;
    for (const std::string_view item : split(text, ','))
        if (const std::size_t sign = item.find('='); sign != std::string_view::npos)
            settings.insert(settings.begin(), {std::string(item.substr(0, sign)), std::string(item.substr(sign + 1))});
    return settings;
}

/// By the flags that set them.
std::vector<Tag> ruleSettings(std::span<const Tag> rules) {
    std::vector<Tag> settings;
    std::string definition;
    for (const auto& [name, value] : rules) {
        if (name == "Variant" || name == "Goats" || name == "Captures" || name == "Repetition")
            settings.push_back({"--" + toLower(name), value});
        else if (name == "QuietLimit")
            settings.push_back({"--quiet-limit", value});
        else if (name != "BaghFormat")
            definition += value;
    }
    if (!definition.empty()) settings.push_back({"the variant's definition", shownValue(definition)});
    return settings;
}

} // namespace

std::string formatSettings(std::span<const MatchSetting> settings) {
    std::vector<std::string> items;
    for (const auto& [name, value] : settings) {
        items.push_back(fmt::format("{}={}", excerpt(name), shownValue(value)));
        std::ranges::replace(items.back(), ',', ' ');
    }
    return fmt::to_string(fmt::join(items, ", "));
}

void MatchDifferences::add(const GameFacts& there, const GameFacts& here) {
    const auto gauntlet = [](const GameFacts& game) { return game.format == MatchFormat::gauntlet ? "true" : "false"; };
    compare("the number of engines", std::to_string(there.engines), std::to_string(here.engines));
    compare("--gauntlet", gauntlet(there), gauntlet(here));
    compare("--seed", std::to_string(there.seed), std::to_string(here.seed));
    compareLists("", ruleSettings(there.ruleTags), ruleSettings(here.ruleTags));
    // Bagh 1.0 kept no settings.
    const bool kept = !there.settings.empty() && !here.settings.empty();
    if (kept) compareLists("", parseSettings(there.settings), parseSettings(here.settings));

    for (const Side side : bothSides) {
        for (const Side sideHere : bothSides) {
            if (there.fixture.engines[side] != here.fixture.engines[sideHere]) continue;
            const GameFacts::Seat& old = there.seats[side];
            const GameFacts::Seat& seat = here.seats[sideHere];
            const std::string engine = fmt::format("engine {}'s ", there.fixture.engines[side] + 1);
            compare(engine + "name", quote(old.name), quote(seat.name));
            compare(engine + "limits", old.limits, seat.limits);
            if (kept) compareLists(engine, parseSettings(old.settings), parseSettings(seat.settings));
        }
    }
}

std::string MatchDifferences::text() const {
    return fmt::to_string(fmt::join(found_, "; "));
}

void MatchDifferences::compare(const std::string& name, std::string_view there, std::string_view here) {
    if (there == here) return;
    const auto shown = [](std::string_view value) {
        return value.starts_with(digestMark) ? "set" : excerpt(value, 100);
    };
    const std::string difference =
        shown(there) == shown(here) ? excerpt(name)
                                    : fmt::format("{} ({} there, {} here)", excerpt(name), shown(there), shown(here));
    if (std::ranges::count(found_, difference) == 0) found_.push_back(difference);
}

void MatchDifferences::compareLists(const std::string& prefix, std::span<const Tag> there, std::span<const Tag> here) {
    for (const auto list : {there, here})
        for (const auto& [name, value] : list)
            compare(prefix + name, findTag(there, name).value_or("not set"), findTag(here, name).value_or("not set"));
}

} // namespace bagh
