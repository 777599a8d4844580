#include "engine/record/rule_tags.hpp"

#include "engine/game/notation.hpp"
#include "engine/game/variant_section.hpp"
#include "engine/record/move_words.hpp"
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

constexpr std::size_t mostRememberedVariants = 16;

/// Adds those of `more` whose names are not yet there.
void addMissing(std::vector<Tag>& tags, std::span<const Tag> more) {
    for (const Tag& tag : more)
        if (!findTag(tags, tag.name)) tags.push_back(tag);
}

/// Whether a text spells this name, as "Aadu Huli" and "Huli-Mane Ata" spell theirs.
bool spells(std::string_view text, const Variant& variant) {
    const std::string bare = squashed(text);
    std::string_view rest = bare;
    return !bare.empty() && takePrefix(rest, squashed(variant.name)) &&
           (rest.empty() || isListed(rest, "ata aattam attam"));
}

bool mentions(std::span<const std::string_view> words, const Variant& variant) {
    for (std::size_t i = 0; i < words.size(); ++i)
        if (spells(words[i], variant) || (i > 0 && spells(fmt::format("{}{}", words[i - 1], words[i]), variant)))
            return true;
    return false;
}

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
        const auto value = parseCount(trim(*text), fmt::format("the {} tag", count.tag), count.least, count.most);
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
    if (const auto builtIn = Catalog::builtIn().find(variant.name); !builtIn || !sameSetUp(*builtIn, variant))
        std::ranges::copy(boardTags(variant), std::back_inserter(tags));
    tags.push_back({"Goats", std::to_string(rules.goats())});
    tags.push_back({"Captures", std::to_string(rules.captures())});
    tags.push_back({"Repetition", std::string(repetitionNames[static_cast<std::size_t>(rules.repetition())])});
    tags.push_back({"QuietLimit", std::to_string(rules.quietLimit())});
    if (start != rules.start()) tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", formatFen(rules.board(), start)}});
    return tags;
}

bool isDerivedTag(std::string_view name) {
    const auto matches = [&](std::string_view other) { return equalsIgnoreCase(name, other); };
    return std::ranges::any_of(definitionTags, matches) || std::ranges::any_of(otherDerivedTags, matches);
}

Result<Rules> RuleTagReader::read(std::span<const Tag> own) {
    const std::vector<Tag> tags = withHeadings(own);
    if (auto checked = checkVersion(trim(findTag(tags, "BaghFormat").value_or("1")), recordFormatVersion); !checked)
        return error("the BaghFormat tag: {}", checked.error().message);
    const auto variant = readVariant(tags);
    if (!variant) return variant.error();
    const auto house = readHouseRules(tags, defaults_.house);
    if (!house) return house.error();
    return Rules::make(*variant, *house);
}

Result<Game> RuleTagReader::setUp(std::span<const Tag> own, const std::optional<std::string>& startLine) {
    const auto rules = read(own);
    if (!rules) return rules.error();
    const auto fen = findTag(own, "FEN");
    if (!fen && !startLine && findTag(own, "SetUp") == "1")
        return error("the SetUp tag says that the game has a start of its own, but there is no FEN tag");
    const bool usual = !fen || equalsIgnoreCase(trim(*fen), "startpos"); // as Cute Games writes it
    const auto start = usual ? rules->start() : readPosition(*rules, *fen);
    if (!start) return start.error();
    if (!startLine) return Game(*rules, *start);

    auto game = readGame(*rules, *startLine, notation());
    if (game && fen && game->positions().front() != *start)
        return error("the start is given twice, as the FEN {} and as {}", quote(*fen), quote(*startLine));
    return game;
}

void RuleTagReader::addHeading(Tag rule) {
    std::erase_if(newHeadings_, [&](const Tag& earlier) { return earlier.name == rule.name; });
    newHeadings_.push_back(std::move(rule));
}

void RuleTagReader::endHeadings() {
    if (newHeadings_.empty()) return;
    headings_ = withHeadings({});
    newHeadings_.clear();
}

std::optional<std::string> RuleTagReader::variantInTitle(std::string_view title, bool onlyTheName) const {
    constexpr std::size_t longestTitle = 200;
    if (title.size() > longestTitle) return std::nullopt;
    const auto builtIn = Catalog::builtIn().variants();
    const bool asked = defaults_.variant.name != builtIn.front().name;
    std::string spaced(title);
    std::ranges::replace_if(spaced, [](char c) { return isAnyOf(c, ",;:=/"); }, ' ');
    const auto words = splitWords(spaced);
    const bool labelled = words.size() > 1 && isListed(squashed(words[0]), "variant game");

    std::vector<std::string> named;
    for (const Variant& variant : defaults_.catalog.variants()) {
        // Bagh Chal is also what people call all of these games.
        if (asked && variant.name == builtIn.front().name) continue;
        const bool inPassing = !asked && !onlyTheName && std::ranges::count(builtIn, variant.name, &Variant::name) > 0;
        if (spells(title, variant) || (labelled && spells(words.back(), variant)) ||
            (inPassing && mentions(words, variant)))
            named.push_back(variant.name);
    }
    if (named.size() != 1) return std::nullopt;
    const auto inForce = findVariant(findTag(headings_, "Variant").value_or(defaults_.variant.name));
    return inForce && inForce->name == named.front() ? std::nullopt : std::optional(named.front());
}

std::vector<Tag> RuleTagReader::withHeadings(std::span<const Tag> own) const {
    std::vector<Tag> tags(own.begin(), own.end());
    addMissing(tags, newHeadings_);
    if (!findTag(tags, "Variant")) addMissing(tags, headings_);
    return tags;
}

Result<Variant> RuleTagReader::findVariant(std::string_view name) const {
    auto exact = defaults_.catalog.find(name);
    if (exact) return exact;
    for (const Variant& variant : defaults_.catalog.variants())
        if (spells(name, variant)) return variant;
    return exact;
}

/// Tags with no Points change the named variant as far as they go.
Result<Variant> RuleTagReader::readVariant(std::span<const Tag> tags) {
    if (findTag(tags, "Points")) return define(tags);
    const auto name = findTag(tags, "Variant");
    auto base = name ? findVariant(trim(*name)) : defaults_.variant;
    if (!base) return base;

    const std::string count = std::to_string(base->tigers.size());
    std::vector<Tag> changed{{"Variant", base->name}};
    for (const std::string_view key : {"Tigers", "Lines", "Layout"})
        if (const std::string_view value = trim(findTag(tags, key).value_or("")); !value.empty() && value != count)
            changed.push_back({std::string(key), std::string(value)});
    if (changed.size() == 1) return base;
    if (changed[1].name == "Tigers" && isDigit(changed[1].value.front()))
        return error("{} has {} tigers, not {}; to change them, list their points, as in [Tigers \"{}\"]", base->name,
                     count, quote(changed[1].value), listNames(*base->board, base->tigers));
    addMissing(changed, boardTags(*base));
    changed.insert(changed.end(),
                   {{"Goats", std::to_string(base->goats)}, {"Captures", std::to_string(base->captures)}});
    return define(changed);
}

Result<Variant> RuleTagReader::define(std::span<const Tag> tags) {
    std::vector<Tag> definition;
    for (const std::string_view name : definitionTags)
        if (const auto value = findTag(tags, name)) definition.push_back({toLower(name), std::string(trim(*value))});
    for (const auto& [earlier, variant] : defined_)
        if (earlier == definition) return variant;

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
        const std::string message = variant.error().message;
        variant = error("the tags Points, Lines, Layout, Tigers, Goats and Captures define no sound variant: {}",
                        message.substr(message.find(": ") + 2));
    }
    if (defined_.size() == mostRememberedVariants) defined_.erase(defined_.begin());
    defined_.emplace_back(std::move(definition), variant);
    return variant;
}

} // namespace bagh
