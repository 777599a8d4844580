#include "tools/commands/subcommands.hpp"

#include "protocol/views/board_json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {
namespace {

void printTable(std::span<const Variant> variants, HouseRules house) {
    std::size_t width = 4;
    for (const Variant& variant : variants)
        width = std::max(width, variant.name.size());
    printLine(fmt::format("{:{}}  points  tigers  goats  captures  start", "name", width));
    for (const Variant& variant : variants) {
        const Rules rules(variant, house);
        printLine(fmt::format("{:{}}  {:6}  {:6}  {:5}  {:8}  {}", variant.name, width, rules.board().size(),
                              rules.tigers(), rules.goats(), rules.captures(),
                              formatFen(rules.board(), rules.start())));
    }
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
    if (arguments.has(flags::json.name)) {
        for (const Variant& variant : variants)
            printLine(rulesJson(Rules(variant, settings.house)));
    } else {
        printTable(variants, settings.house);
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
            .examples = {"bagh variants --variants my-games.ini", "bagh variants --variant aaduhuli --json"},
            .topics = {OptionTopic::game, OptionTopic::drawRules},
            .flags = {flags::json},
            .run = runVariants};
}

} // namespace bagh
