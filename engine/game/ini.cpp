#include "engine/game/ini.hpp"

#include "engine/support/text.hpp"

namespace bagh {
namespace {

std::string_view unquoted(std::string_view value) {
    const bool quoted = value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
    return quoted ? trim(value.substr(1, value.size() - 2)) : value;
}

bool awaitsMore(const IniSection& section) {
    if (section.entries.empty()) return false;
    const std::string& value = section.entries.back().value;
    return value.empty() || value.back() == ',' || value.back() == '/';
}

Status addLine(std::string_view line, std::size_t number, std::vector<IniSection>& sections) {
    if (line.starts_with('[')) {
        const std::string_view name = line.ends_with(']') ? trim(line.substr(1, line.size() - 2)) : "";
        if (name.empty()) return error("a heading looks like [name], not {}", quote(line));
        sections.push_back({toLower(name), number, {}});
    } else if (const std::size_t sign = line.find_first_of("=:"); sign != std::string_view::npos) {
        sections.back().entries.push_back(
            {toLower(trim(line.substr(0, sign))), std::string(unquoted(trim(line.substr(sign + 1)))), number});
    } else if (awaitsMore(sections.back())) {
        IniEntry& entry = sections.back().entries.back();
        entry.continuations.emplace_back(entry.value.size(), number);
        entry.value.append(" ").append(line);
    } else {
        return error("expected [name] or key = value, not {}", quote(line));
    }
    return {};
}

} // namespace

std::size_t IniEntry::lineOf(std::string_view piece) const {
    std::size_t found = line;
    for (const auto& [start, number] : continuations)
        if (!piece.empty() && piece.data() >= &value[start]) found = number;
    return found;
}

Error errorAtLine(std::size_t line, const Error& cause) {
    return error("line {}: {}", line, cause.message).because({cause.cause.code, cause.cause.subject, line});
}

Result<std::vector<IniSection>> parseIni(std::string_view text) {
    std::vector<IniSection> sections(1);
    std::size_t number = 0;
    for (std::string_view line : splitLines(text)) {
        ++number;
        line = trim(line.substr(0, line.find_first_of("#;")));
        if (isBlankOrComment(line)) continue;
        if (auto added = addLine(line, number, sections); !added) return errorAtLine(number, added.error());
    }
    return sections;
}

} // namespace bagh
