#include "engine/record/rule_tags.hpp"

#include "engine/game/notation.hpp"
#include "engine/game/variant_section.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {
namespace {

/// Besides the name, these are the keys of a variants file, and hold the same text.
constexpr std::array<std::string_view, 7> definitionTags{"Variant", "Points", "Lines",   "Layout",
                                                         "Tigers",  "Goats",  "Captures"};
constexpr std::array<std::string_view, 6> otherDerivedTags{"BaghFormat", "Repetition", "QuietLimit",
                                                           "FEN",        "SetUp",      "Result"};

template <typename Points>
std::string listNames(const Board& board, const Points& points) {
    std::string names;
    for (const Point point : points)
        names.append(names.empty() ? "" : " ").append(board.name(point));
    return names;
}

std::vector<Tag> boardTags(const Variant& variant) {
    const Board& board = *variant.board;
    std::vector<std::string> rows;
    std::vector<std::string> lines;
    std::vector<std::string> layout;
    unsigned first = 0;
    for (const unsigned length : board.plan().rowLengths) {
        rows.push_back(listNames(board, PointSet::below(first + length) - PointSet::below(first)));
        first += length;
    }
    for (const BoardLine& line : board.plan().lines)
        lines.push_back(listNames(board, line));
    for (const Point point : board.points()) {
        const auto [x, y] = board.plan().coordinates[point];
        layout.push_back(fmt::format("{} {} {}", board.name(point), x, y));
    }
    return {{"Points", fmt::to_string(fmt::join(rows, " / "))},
            {"Lines", fmt::to_string(fmt::join(lines, ", "))},
            {"Layout", fmt::to_string(fmt::join(layout, ", "))},
            {"Tigers", listNames(board, variant.tigers)}};
}

Result<HouseRules> readHouseRules(std::span<const Tag> tags, HouseRules house) {
    struct Count {
        std::string_view tag;
        int least;
        int most;
        int* value;
    };
    for (const Count& count : {Count{"Goats", 1, maxGoats, &house.goats},
                               {"Captures", 1, maxGoats, &house.captures},
                               {"QuietLimit", 0, maxQuietLimit, &house.quietLimit}}) {
        const auto text = findTag(tags, count.tag);
        if (!text) continue;
        const auto value = parseInteger(trim(*text), fmt::format("the {} tag", count.tag), count.least, count.most);
        if (!value) return value.error();
        *count.value = static_cast<int>(*value);
    }
    if (const auto text = findTag(tags, "Repetition")) {
        // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some libraries
        const auto name = std::ranges::find(repetitionNames, toLower(trim(*text)));
        if (name == repetitionNames.end())
            return error("the Repetition tag must be one of {}, not {}", fmt::join(repetitionNames, ", "),
                         quote(*text));
        house.repetition = static_cast<Repetition>(name - repetitionNames.begin());
    }
    return house;
}

} // namespace

std::vector<Tag> ruleTags(const Rules& rules, Position start) {
    const Variant& variant = rules.variant();
    std::vector<Tag> tags{{"BaghFormat", std::to_string(recordFormatVersion)}, {"Variant", variant.name}};
    if (!Catalog::builtIn().find(variant.name)) std::ranges::copy(boardTags(variant), std::back_inserter(tags));
    tags.push_back({"Goats", std::to_string(rules.goats())});
    tags.push_back({"Captures", std::to_string(rules.captures())});
    tags.push_back({"Repetition", std::string(repetitionNames[static_cast<std::size_t>(rules.repetition())])});
    tags.push_back({"QuietLimit", std::to_string(rules.quietLimit())});
    if (start != rules.start()) tags.push_back({"FEN", formatFen(rules.board(), start)});
    return tags;
}

bool isDerivedTag(std::string_view name) {
    const auto matches = [&](std::string_view other) { return equalsIgnoreCase(name, other); };
    return std::ranges::any_of(definitionTags, matches) || std::ranges::any_of(otherDerivedTags, matches);
}

Result<Game> RuleTagReader::setUp(std::span<const Tag> tags) {
    if (auto checked = checkVersion(trim(findTag(tags, "BaghFormat").value_or("1")), recordFormatVersion); !checked)
        return error("the BaghFormat tag: {}", checked.error().message);
    const auto variant = readVariant(tags);
    if (!variant) return variant.error();
    const auto house = readHouseRules(tags, defaults_.house);
    if (!house) return house.error();

    const Rules rules(*variant, *house);
    const auto fen = findTag(tags, "FEN");
    if (!fen || equalsIgnoreCase(*fen, "startpos")) return Game(rules); // as Cute Games writes it
    const auto start = readPosition(rules, *fen);
    if (!start) return start.error();
    return Game(rules, *start);
}

Result<Variant> RuleTagReader::readVariant(std::span<const Tag> tags) {
    if (findTag(tags, "Points")) return define(tags);
    const auto name = findTag(tags, "Variant");
    return name ? defaults_.catalog.find(trim(*name)) : defaults_.variant;
}

Result<Variant> RuleTagReader::define(std::span<const Tag> tags) {
    std::vector<Tag> definition;
    for (const std::string_view name : definitionTags)
        if (const auto value = findTag(tags, name)) definition.push_back({toLower(name), std::string(trim(*value))});
    if (definition == lastDefinition_) return lastDefined_;

    IniSection section{"unnamed"};
    for (const Tag& tag : definition) {
        if (tag.name == "variant")
            section.name = toLower(tag.value);
        else
            section.entries.push_back({tag.name, tag.value});
    }
    // Against an empty catalog no name is taken, so the record's own definition always holds.
    auto variant = parseVariant(section, Catalog());
    if (!variant) {
        const std::string& message = variant.error().message;
        return error("the tags define no sound variant: {}", message.substr(message.find(": ") + 2));
    }
    lastDefinition_ = std::move(definition);
    lastDefined_ = *variant;
    return variant;
}

} // namespace bagh
