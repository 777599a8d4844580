#include "engine/record/rule_tags.hpp"

#include "engine/game/notation.hpp"
#include "engine/game/variant_section.hpp"
#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bagh {
namespace {

/// Besides the name and `TigersInHand`, these are the keys of a variants file, and hold the same text.
constexpr std::array<std::string_view, 11> definitionTags{
    "Variant", "Points", "Lines", "Layout", "Tigers", "TigersInHand", "Herd", "First", "Jumps", "Goats", "Captures"};
constexpr std::array<std::string_view, 6> otherDerivedTags{"BaghFormat", "Repetition", "QuietLimit",
                                                           "FEN",        "SetUp",      "Result"};

constexpr std::size_t mostRememberedVariants = 16;

/// Adds those of `more` whose names are not yet there.
void addMissing(std::vector<Tag>& tags, std::span<const Tag> more) {
    for (const Tag& tag : more)
        if (!findTag(tags, tag.name)) tags.push_back(tag);
}

/// Whether a tag only describes its game, though it has the name of a rule: [First "Sita"], or any that format 1 lacks.
bool isNamesake(const Tag& tag, bool inFormat1) {
    return isListed(toLower(tag.name), "tigersinhand herd first jumps") &&
           (inFormat1 || !findLabel(tag.name, tag.value));
}

/// Whether a text spells this name, as "Aadu Huli", "Huli-Mane Ata" and "De Cercar la Liebre" spell theirs.
bool spells(std::string_view text, const Variant& variant) {
    const std::string bare = squashed(text);
    const std::string name = squashed(variant.name);
    std::string_view rest = bare;
    return !bare.empty() && (takePrefix(rest, name) || takePrefix(rest, "decercarla" + name)) &&
           (rest.empty() || isListed(rest, "ata aattam attam keliya diviyankeliya"));
}

/// The built-in games that are named among the words. "Hat Diviyan Keliya" does not also name Diviyan Keliya.
std::vector<std::string> mentionedIn(std::span<const std::string_view> words) {
    constexpr std::size_t mostWords = 3;
    const auto builtIn = Catalog::builtIn().variants();
    std::vector<std::string> names;
    while (!words.empty()) {
        std::size_t count = std::min(mostWords, words.size());
        for (; count > 0; --count) {
            const std::string phrase = fmt::to_string(fmt::join(words.first(count), ""));
            const auto named = std::ranges::find_if(builtIn, [&](const Variant& each) { return spells(phrase, each); });
            if (named == builtIn.end()) continue;
            names.push_back(named->name);
            break;
        }
        words = words.subspan(std::max<std::size_t>(count, 1));
    }
    return names;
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
            {"Layout", fmt::to_string(fmt::join(layout, ", "))}};
}

/// Those that differ from the defaults of a variants file.
std::vector<Tag> pieceTags(const Variant& variant) {
    const Board& board = *variant.board;
    std::vector<std::string> herd;
    for (const Point point : variant.herd) {
        const int buried = variant.stacks.buriedOn(point);
        herd.push_back(buried == 0 ? board.name(point) : fmt::format("{}*{}", board.name(point), buried + 1));
    }
    std::vector<Tag> tags;
    if (variant.tigers.any()) tags.push_back({"Tigers", listNames(board, variant.tigers)});
    if (variant.tigersInHand > 0) tags.push_back({"TigersInHand", std::to_string(variant.tigersInHand)});
    if (!herd.empty()) tags.push_back({"Herd", fmt::to_string(fmt::join(herd, " "))});
    if (variant.first == Side::tigers) tags.push_back({"First", std::string(sideName(variant.first))});
    if (variant.jumps == Jumps::chain) tags.push_back({"Jumps", "chain"});
    return tags;
}

bool fitsFormat1(const Rules& rules) {
    constexpr int mostOfAnything = 32;
    const Variant& variant = rules.variant();
    return variant.tigersInHand == 0 && variant.herd.empty() && variant.first == Side::goats && !rules.hasChains() &&
           std::max({rules.board().points().size(), rules.goats(), rules.captures()}) <= mostOfAnything;
}

/// Whether every reader of the record's format knows the variant by its name. Format 1 has only the first five games.
bool goesByName(const Rules& rules) {
    const auto builtIn = Catalog::builtIn().find(rules.variant().name);
    return builtIn && sameSetUp(*builtIn, rules.variant()) &&
           (Catalog::builtIn().isTaken(builtIn->name) || !fitsFormat1(rules));
}

/// The variant of a whole definition.
Result<Variant> parseDefinition(std::span<const Tag> tags) {
    const auto inHand = parseCount(findTag(tags, "TigersInHand").value_or("0"), "the TigersInHand tag", 0, maxPoints);
    if (!inHand) return inHand.error();
    const std::string tigers =
        fmt::format("{} {}", findTag(tags, "Tigers").value_or(""), std::string(static_cast<std::size_t>(*inHand), '?'));
    if (trim(tigers).empty())
        return error("the tags define no sound variant: Tigers should list their points, or TigersInHand count them");

    IniSection section{toLower(findTag(tags, "Variant").value_or("unnamed"))};
    section.entries.push_back({"tigers", tigers});
    for (const Tag& tag : tags)
        if (!isListed(tag.name, "variant tigers tigersinhand") && (tag.name != "herd" || toLower(tag.value) != "none"))
            section.entries.push_back({tag.name, tag.value});
    // Against an empty catalog no name is taken, so the record's own definition always holds.
    auto variant = parseVariant(section, Catalog());
    if (variant) return variant;
    const std::string message = variant.error().message;
    return error("the tags define no sound variant: {}", message.substr(message.find(": ") + 2));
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
    std::vector<Tag> tags{{"BaghFormat", fitsFormat1(rules) ? "1" : "2"}, {"Variant", variant.name}};
    if (!goesByName(rules)) {
        addMissing(tags, boardTags(variant));
        addMissing(tags, pieceTags(variant));
    }
    tags.push_back({"Goats", std::to_string(rules.goats())});
    tags.push_back({"Captures", std::to_string(rules.captures())});
    tags.push_back({"Repetition", std::string(repetitionNames[static_cast<std::size_t>(rules.repetition())])});
    tags.push_back({"QuietLimit", std::to_string(rules.quietLimit())});
    if (start != rules.start()) tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", formatFen(rules.board(), start)}});
    return tags;
}

bool statesFormat1(std::span<const Tag> tags) {
    return trim(findTag(tags, "BaghFormat").value_or("")) == "1";
}

bool isDerivedTag(const Tag& tag, bool inFormat1) {
    const auto matches = [&](std::string_view other) { return equalsIgnoreCase(tag.name, other); };
    return (std::ranges::any_of(definitionTags, matches) || std::ranges::any_of(otherDerivedTags, matches)) &&
           !isNamesake(tag, inFormat1);
}

Result<Rules> RuleTagReader::read(std::span<const Tag> own) {
    const std::vector<Tag> tags = withHeadings(own);
    const std::string_view format = trim(findTag(tags, "BaghFormat").value_or("1"));
    if (auto checked = checkVersion(format, recordFormatVersion); !checked)
        return error("the BaghFormat tag: {}", checked.error().message);
    const auto variant = readVariant(tags, format != "1");
    if (!variant) return variant.error();
    const auto house = readHouseRules(tags, defaults_.house);
    if (!house) return house.error();
    return Rules::make(*variant, *house);
}

Result<Game> RuleTagReader::setUp(std::span<const Tag> own, const std::optional<std::string>& startLine) {
    const auto rules = read(own);
    if (!rules) return rules.error().because({"rules"});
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
    const auto inPassing = asked || onlyTheName ? std::vector<std::string>() : mentionedIn(words);

    std::vector<std::string> named;
    for (const Variant& variant : defaults_.catalog.variants()) {
        // Bagh Chal is also what people call all of these games.
        if (asked && variant.name == builtIn.front().name) continue;
        if (spells(title, variant) || (labelled && spells(words.back(), variant)) ||
            std::ranges::count(inPassing, variant.name) > 0)
            named.push_back(variant.name);
    }
    if (named.size() != 1) return std::nullopt;
    const auto inForce = findVariant(findTag(headings_, "Variant").value_or(defaults_.variant.name));
    return inForce && inForce->name == named.front() ? std::nullopt : std::optional(named.front());
}

std::vector<Tag> RuleTagReader::withHeadings(std::span<const Tag> own) const {
    std::vector<Tag> tags(own.begin(), own.end());
    std::erase_if(tags, [&](const Tag& tag) { return isNamesake(tag, statesFormat1(own)); });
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

/// Tags with no Points change the named variant as far as they go. From format 2 on, a record that names a built-in
/// game means that one, even where the reader has a game of their own by that name.
Result<Variant> RuleTagReader::readVariant(std::span<const Tag> tags, bool preferBuiltIn) {
    if (findTag(tags, "Points")) return define(tags);
    const auto name = findTag(tags, "Variant");
    auto base = name ? findVariant(trim(*name)) : defaults_.variant;
    if (!base) return base;
    if (auto builtIn = Catalog::builtIn().find(base->name); builtIn && name && preferBuiltIn) base = std::move(builtIn);

    const std::string count = std::to_string(base->tigers.size() + base->tigersInHand);
    std::vector<Tag> changed{{"Variant", base->name}};
    for (const std::string_view key : {"Tigers", "TigersInHand", "Herd", "First", "Jumps", "Lines", "Layout"})
        if (const std::string_view value = trim(findTag(tags, key).value_or(""));
            !value.empty() && (key != "Tigers" || value != count))
            changed.push_back({std::string(key), std::string(value)});
    if (changed.size() == 1) return base;
    if (changed[1].name == "Tigers") {
        if (isDigit(changed[1].value.front()))
            return error("{} has {} tigers, not {}; to change them, list their points, as in [Tigers \"{}\"]",
                         base->name, count, quote(changed[1].value),
                         listNames(*base->board, base->tigers.any() ? base->tigers : PointSet::of(0)));
        base->tigersInHand = 0;
    }
    // A new herd may be larger than all of the variant's goats.
    if (const auto goats = findTag(tags, "Goats"); goats && findTag(changed, "Herd"))
        changed.push_back({"Goats", std::string(*goats)});
    addMissing(changed, boardTags(*base));
    addMissing(changed, pieceTags(*base));
    addMissing(changed,
               std::array{Tag{"Goats", std::to_string(base->goats)}, Tag{"Captures", std::to_string(base->captures)}});
    return define(changed);
}

Result<Variant> RuleTagReader::define(std::span<const Tag> tags) {
    std::vector<Tag> definition;
    for (const std::string_view name : definitionTags)
        if (const auto value = findTag(tags, name)) definition.push_back({toLower(name), std::string(trim(*value))});
    for (const auto& [earlier, variant] : defined_)
        if (earlier == definition) return variant;

    auto variant = parseDefinition(definition);
    if (defined_.size() == mostRememberedVariants) defined_.erase(defined_.begin());
    defined_.emplace_back(std::move(definition), variant);
    return variant;
}

} // namespace bagh
