#include "tools/commands/subcommands.hpp"

#include "protocol/views/board_json.hpp"
#include "protocol/views/json.hpp"
#include "tools/play/terminal/screen.hpp"
#include "tools/play/terminal/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bagh {
namespace {

/// Leaves out, with a note, those that these house rules do not fit.
std::vector<Rules> playableGames(std::span<const Variant> variants, HouseRules house) {
    std::vector<Rules> games;
    for (const Variant& variant : variants) {
        if (const Result<Rules> rules = Rules::make(variant, house))
            games.push_back(*rules);
        else
            printNote(rules.error().message);
    }
    return games;
}

void printTable(std::span<const Rules> games) {
    std::size_t width = 4;
    for (const Rules& rules : games)
        width = std::max(width, rules.variant().name.size());
    printLine(fmt::format("{:{}}  points  tigers  goats  captures  start", "name", width));
    for (const Rules& rules : games) {
        printLine(fmt::format("{:{}}  {:6}  {:6}  {:5}  {:8}  {}", rules.variant().name, width, rules.board().size(),
                              rules.tigers(), rules.goats(), rules.captures(),
                              formatFen(rules.board(), rules.start())));
    }
}

void printRulesJson(const Rules& rules, bool withFacts) {
    Json json = Json::parse(rulesJson(rules));
    if (withFacts)
        for (const auto& [fact, words] : factsAbout(rules.variant()))
            json[fact] = words;
    printLine(formatJson(json));
}

/// Such a board can be played, but is more likely a slip, such as a `;` between lines, which starts a comment.
void noteLonePoints(const Variant& variant) {
    std::vector<std::string_view> names;
    for (const Point point : variant.board->points())
        if (variant.board->neighbours(point).empty()) names.push_back(variant.board->name(point));
    if (!names.empty())
        printNote(fmt::format("in [{}], no line passes through {}; a comma parts lines, and ; starts a comment",
                              variant.name, fmt::join(names, " ")));
}

ExitStatus runVariants(const Arguments& arguments) {
    const Settings& settings = arguments.settings;
    const bool justOne = arguments.has("variant");
    const auto variants = justOne ? std::span(&settings.variant, 1) : settings.catalog.variants();
    const std::vector<Rules> games = playableGames(variants, settings.house);
    if (arguments.has(flags::json.name)) {
        for (const Rules& rules : games)
            printRulesJson(rules, arguments.has("about"));
    } else {
        printTable(games);
        if (arguments.has("about"))
            for (const Rules& rules : games)
                if (const std::string origin = describeOrigin(rules.variant()); !origin.empty()) print('\n' + origin);
    }
    std::ranges::for_each(variants, noteLonePoints);
    return ExitStatus::done;
}

} // namespace

Subcommand variantsCommand() {
    return {.name = "variants",
            .summary = "list the variants, and check a file of your own",
            .description =
                "Lists the built-in variants and those of --variants FILE, or says where that file is wrong.\n"
                "With --variant it shows just that one. The JSON has the points, their coordinates, the\n"
                "lines and the rules.",
            .examples = {"bagh variants --about", "bagh variants --variants my-games.ini",
                         "bagh variants --variant aaduhuli --json"},
            .topics = {OptionTopic::game, OptionTopic::drawRules},
            .flags = {{"about", "", "also tell each built-in game's origin, other names and reading of the rules"},
                      flags::json},
            .run = runVariants};
}

} // namespace bagh
