#include "engine/record/move_words.hpp"

#include "engine/support/text.hpp"

#include <algorithm>
#include <array>

namespace bagh {
namespace {

/// Where the second point's name starts in `a1b1`, or 0 if the text is not two names.
std::size_t secondName(std::string_view leg) {
    if (leg.size() < 4 || !isAsciiLetter(leg[0]) || !isDigit(leg[1])) return 0;
    const std::size_t start = isDigit(leg[2]) ? 3 : 2;
    const std::string_view number = leg.substr(start + 1);
    return isAsciiLetter(leg[start]) && !number.empty() && std::ranges::all_of(number, isDigit) ? start : 0;
}

/// The length of the text up to its first comma that does not link two legs.
std::size_t linkedLength(std::string_view text) {
    std::string_view leg = text.substr(0, text.find(','));
    std::size_t length = leg.size();
    while (length < text.size()) {
        const std::string_view rest = text.substr(length + 1);
        const std::string_view next = rest.substr(0, rest.find(','));
        if (secondName(leg) == 0 || !equalsIgnoreCase(leg.substr(secondName(leg)), next.substr(0, secondName(next))))
            break;
        length += 1 + next.size();
        leg = next;
    }
    return length;
}

} // namespace

bool isListed(std::string_view word, std::string_view list) {
    for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return word.find(' ') == std::string_view::npos;
    }
    return false;
}

std::string squashed(std::string_view text) {
    std::string kept = toLower(text);
    std::erase_if(kept, [](char c) { return !isAsciiLetter(c) && !isDigit(c); });
    return kept;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found) text.remove_prefix(prefix.size());
    return found;
}

bool takeDash(std::string_view& text) {
    constexpr auto dashes = std::to_array<std::string_view>(
        {"->", "--", "-", "\u2010", "\u2011", "\u2012", "–", "—", "―", "⁃", "−", "\uFE63", "\uFF0D", "→"});
    return std::ranges::any_of(dashes, [&](std::string_view dash) { return takePrefix(text, dash); });
}

std::string withPlainMarks(std::string_view word) {
    std::string plain;
    while (!word.empty()) {
        const bool mayBeSign = word.starts_with("->") || static_cast<unsigned char>(word.front()) >= 0x80;
        if (mayBeSign && takeDash(word)) {
            plain += '-';
        } else if (mayBeSign && takePrefix(word, "×")) {
            plain += 'x';
        } else if (mayBeSign && takePrefix(word, "…")) {
            plain += "...";
        } else {
            plain += word.front();
            word.remove_prefix(1);
        }
    }
    return plain;
}

std::string withoutColours(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; (at = line.find('\x1B')) != std::string_view::npos;) {
        plain += line.substr(0, at);
        line.remove_prefix(at + 1);
        if (line.starts_with('[') || line.starts_with('('))
            line.remove_prefix(std::min(line.find_first_not_of("0123456789;:?", 1), line.size() - 1) + 1);
    }
    return plain.append(line);
}

std::vector<std::string_view> pointsOfLegs(std::string_view text) {
    if (text.find(',') == std::string_view::npos || linkedLength(text) != text.size()) return {};
    std::vector<std::string_view> points{text.substr(0, secondName(text.substr(0, text.find(','))))};
    for (const std::string_view leg : split(text, ','))
        points.push_back(leg.substr(secondName(leg)));
    return points;
}

std::vector<std::string_view> splitAtCommas(std::string_view word) {
    std::vector<std::string_view> moves;
    while (!word.empty()) {
        const std::size_t length = linkedLength(word);
        if (length > 0) moves.push_back(word.substr(0, length));
        word.remove_prefix(std::min(length + 1, word.size()));
    }
    return moves;
}

bool looksLikeMove(std::string_view word) {
    constexpr int mostLettersInARow = 3; // as in Tab2
    if (word.empty() || !isAsciiLetter(word.front()) || std::ranges::none_of(word, isDigit)) return false;
    int letters = 0;
    for (const char c : toLower(word)) {
        if (!isAsciiLetter(c) && !isDigit(c) && std::string_view("@-,()").find(c) == std::string_view::npos)
            return false;
        letters = isAsciiLetter(c) ? letters + static_cast<int>(c != 'x') : 0;
        if (letters > mostLettersInARow) return false;
    }
    return true;
}

std::string withoutStacks(std::string_view board) {
    std::string plain;
    while (!board.empty()) {
        const std::size_t digits = board.starts_with('(') ? leading(board.substr(1), isDigit).size() : 0;
        const bool isStack = digits > 0 && board.substr(1 + digits).starts_with(')');
        plain += isStack ? 'g' : board.front();
        board.remove_prefix(isStack ? digits + 2 : 1);
    }
    return toLower(plain);
}

bool looksLikeBoard(std::string_view word) {
    const std::string lowered = withoutStacks(word);
    if (lowered.find_first_of("tgb") == std::string::npos || lowered.find_first_of(".:") != std::string::npos)
        return false;
    // A mistyped board still counts, so that it is reported and not skipped as prose.
    const bool clean = lowered.find_first_not_of("tgbx0123456789/*[]-") == std::string::npos;
    return std::ranges::count(lowered, '/') >= (clean ? 1 : 3);
}

bool startsWithPosition(std::string_view text) {
    const auto words = splitWords(text);
    if (words.empty()) return false;
    const bool emptyRows = words[0].find('/') != std::string_view::npos &&
                           words[0].find_first_not_of("0123456789/") == std::string_view::npos;
    return looksLikeBoard(words[0]) ||
           (emptyRows && words.size() > 2 && isListed(toLower(words[1]), "g t") && isDigit(words[2].front()));
}

bool looksLikeFenField(std::string_view word) {
    return looksLikeBoard(word) || equalsIgnoreCase(word, "g") || equalsIgnoreCase(word, "t");
}

} // namespace bagh
