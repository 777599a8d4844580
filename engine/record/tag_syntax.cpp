#include "engine/record/tag_syntax.hpp"

#include "engine/record/labels.hpp"
#include "engine/record/lexer.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::size_t absent = std::string_view::npos;
constexpr std::size_t longestLabel = 32;
constexpr std::size_t longestHeading = 4096;

bool isNameCharacter(char c) {
    return isAsciiLetter(c) || isDigit(c) || c == '_';
}

/// Whether `name` is a label, by the first word of what follows it.
bool labels(std::string_view name, std::string_view rest) {
    rest = rest.substr(0, longestLabel);
    rest.remove_prefix(leading(rest, [](char c) { return isAnyOf(c, " \t\"*,"); }).size());
    return isLabel(name) || findLabel(name, rest.substr(0, rest.find_first_of(" \t\",;")));
}

/// The name of the tag that `text` starts with. Before a quoted value, a known one may be several words.
std::string_view tagName(std::string_view text) {
    if (!text.starts_with('[')) return {};
    text = trim(text.substr(1));
    if (text.empty() || !isAsciiLetter(text.front())) return {};
    const std::string_view name = leading(text, isNameCharacter);
    if (trim(text.substr(name.size())).starts_with('"')) return name;
    const std::string_view words =
        leading(text.substr(0, longestLabel), [](char c) { return isAsciiLetter(c) || isAnyOf(c, " -_"); });
    if (const std::string_view rest = text.substr(words.size()); rest.starts_with('"') && labels(words, rest))
        return trim(words);
    return looksLikeMove(name) ? "" : name;
}

std::optional<std::string> takeBareValue(std::string_view& text) {
    const std::size_t end = text.find(']');
    if (end == absent) return std::nullopt;
    std::string_view value = trim(text.substr(0, end));
    text.remove_prefix(end + 1);
    for (const std::string_view mark : {"“", "”", "'"}) {
        takePrefix(value, mark);
        if (value.ends_with(mark)) value.remove_suffix(mark.size());
    }
    return std::string(value);
}

/// A value ends at a quote before a bracket. Many programs escape nothing, so `\"]` ends it too, unless it goes on to
/// a proper end.
std::optional<std::string> takeQuotedValue(std::string_view& text) {
    const auto bracketAfter = [&](std::size_t at) {
        const std::size_t next = text.find_first_not_of(" \t", at + 1);
        return next != absent && text[next] == ']' ? next : absent;
    };
    const auto endAt = [&](std::size_t at, std::string value) {
        text.remove_prefix(bracketAfter(at) + 1);
        return value;
    };
    std::string value;
    std::size_t unescapedEnd = absent;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '\\' && at + 1 < text.size() && isAnyOf(text[at + 1], "\"\\")) {
            ++at;
            if (text[at] == '"' && unescapedEnd == absent && bracketAfter(at) != absent) unescapedEnd = at;
        } else if (text[at] == '"') {
            if (bracketAfter(at) != absent) return endAt(at, std::move(value));
            if (unescapedEnd != absent) break;
        }
        value += text[at];
    }
    if (unescapedEnd == absent) return std::nullopt;
    return endAt(unescapedEnd, std::string(text.substr(1, unescapedEnd - 1)));
}

/// The known label, with its sign, that `text` starts with; or nothing. A dash is too common in titles to be the sign
/// of a mere description.
std::string_view labelAt(std::string_view text) {
    const std::string_view name =
        leading(text.substr(0, longestLabel), [](char c) { return isAsciiLetter(c) || isAnyOf(c, " \t-_*"); });
    if (name.empty() || !isAsciiLetter(name.front())) return {};
    std::string_view rest = trim(text.substr(name.size()));
    if (takePrefix(rest, ":") || takePrefix(rest, "=") || takePrefix(rest, "："))
        return labels(name, rest) ? std::string_view(text.begin(), rest.begin()) : "";

    const std::string_view beforeDash = name.substr(0, name.find(" - "));
    rest = trim(text.substr(beforeDash.size()));
    if (!takeDash(rest) || !rest.starts_with(' ')) return {};
    const auto label = findLabel(beforeDash, rest);
    return label && label->role != Label::Role::description ? std::string_view(text.begin(), rest.begin()) : "";
}

/// Whether a value shows that the word before it is a label, though no sign follows that.
bool needsNoSign(std::string_view tag, std::string_view value) {
    if (tag == "Repetition") return std::ranges::count(repetitionNames, toLower(value)) > 0;
    if (tag == "Tigers" || tag == "Herd") return countOnlyMoves(value) > 1;
    if (tag == "First" || tag == "Jumps") return isListed(toLower(value), "goats tigers single chain");
    if (tag == "Variant")
        return value.size() > 2 && isLowerCase(value.front()) && value.find(' ') == absent && !looksLikeMove(value) &&
               !isListed(value, "one two three four five six seven eight nine ten");
    return isListed(tag, "Goats TigersInHand Captures QuietLimit") && std::ranges::all_of(value, isDigit);
}

bool startsMoves(std::string_view text) {
    const auto words = splitWords(text.substr(0, longestLabel));
    if (words.empty()) return false;
    std::string_view first = words[0];
    const bool numbered = takePrefix(first, "1...") || takePrefix(first, "1.");
    if (numbered && looksLikeMove(first)) return true;
    return words.size() > 1 && looksLikeMove(words[1]) && (first.empty() || looksLikeMove(first));
}

/// Without what a spreadsheet, Markdown or a sentence puts around a value.
std::string_view bareValue(std::string_view value) {
    for (value = trim(value); value.size() > 1 && isAnyOf(value.front(), "\"*,");)
        value = trim(value.substr(1));
    while (value.size() > 1 && isAnyOf(value.back(), "\"*,.|"))
        value = trim(value.substr(0, value.size() - 1));
    return value;
}

/// A value goes on to a comment, the next label or the game's moves.
std::string_view headingValue(std::string_view name, std::string_view text) {
    text = text.substr(0, longestHeading);
    const auto label = findLabel(name, bareValue(text));
    const bool holdsPoints = label && isListed(label->tag, "Tigers Herd Points Lines Layout FEN");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (isAnyOf(text[at], "{;")) return text.substr(0, at);
        if (at > 0 && !isAnyOf(text[at - 1], " \t,|")) continue;
        if (rest.starts_with("# ") || rest.starts_with("//") || !labelAt(rest).empty() ||
            (!holdsPoints && startsMoves(rest)))
            return text.substr(0, at);
    }
    return text;
}

/// `18 goats` or `3 captures`, with nothing more before the next comma.
std::optional<Tag> takeCount(std::string_view& text) {
    const std::string_view count = leading(text.substr(0, 2), isDigit);
    if (count.empty()) return std::nullopt;
    const std::string_view phrase = text.substr(0, text.substr(0, longestLabel).find_first_of(",;"));
    if (phrase.size() > longestLabel) return std::nullopt;
    const std::string noun = squashed(phrase.substr(count.size()));
    if (!isListed(noun, "goats captures capturestowin")) return std::nullopt;
    text.remove_prefix(phrase.size());
    return Tag{noun == "goats" ? "Goats" : "Captures", std::string(count)};
}

} // namespace

bool startsWithTag(std::string_view text) {
    return !tagName(text).empty();
}

std::optional<Tag> takeTag(std::string_view& text) {
    const std::string_view name = tagName(text);
    std::string_view rest = trim({name.end(), text.end()});
    if (takePrefix(rest, ":") || takePrefix(rest, "=")) rest = trim(rest);
    auto value = rest.starts_with('"') ? takeQuotedValue(rest) : takeBareValue(rest);
    if (!value) return std::nullopt;
    text = rest;
    return Tag{asTagName(name), std::move(*value)};
}

std::optional<Tag> takeHeading(std::string_view& text) {
    const std::string_view name = labelAt(text);
    if (name.empty()) return takeCount(text);
    const std::string_view rest = trim(text.substr(name.size()));
    if (const auto label = findLabel(name, ""); label && label->role == Label::Role::moves) {
        text = rest;
        return Tag{std::string(label->tag)};
    }
    const std::string_view written = headingValue(name, rest);
    const std::string_view value = bareValue(written);
    const auto label = findLabel(name, value);
    if (!label) return std::nullopt;
    // `White: c3` is a score sheet's way to write a move.
    if (label->role == Label::Role::description && value.size() > 1 && isLowerCase(value[0]) && isDigit(value[1]) &&
        looksLikeMove(value))
        return std::nullopt;
    text = rest.substr(written.size());
    return Tag{std::string(label->tag), std::string(value)};
}

std::optional<Tag> readBareRule(std::string_view text) {
    if (text.size() > 2 * longestLabel) return std::nullopt;
    const std::string_view line = bareValue(text.substr(0, text.find_last_not_of("; \t") + 1));
    for (std::size_t space = 0; (space = line.find_first_of(" \t,;", space + 1)) != absent;) {
        const std::string_view name = line.substr(0, space);
        const std::string_view value = trim(line.substr(space + 1));
        const auto label = findLabel(name, value);
        const bool isRule = label && label->role == Label::Role::rule && !isListed(squashed(name), "rules ruleset");
        if (isRule && !value.empty() && needsNoSign(label->tag, value))
            return Tag{std::string(label->tag), std::string(value)};
    }
    return std::nullopt;
}

std::optional<Tag> statedRule(std::string_view line) {
    line = trim(line);
    if (auto bare = readBareRule(line)) return bare;
    const auto tag = startsWithTag(line) ? takeTag(line) : takeHeading(line);
    const auto label = tag ? findLabel(tag->name, tag->value) : std::nullopt;
    if (!tag || !label || label->role != Label::Role::rule) return std::nullopt;
    return Tag{std::string(label->tag), tag->value};
}

} // namespace bagh
