#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] constexpr bool isLowerCase(char c) {
    return c >= 'a' && c <= 'z';
}

[[nodiscard]] constexpr bool isAnyOf(char c, std::string_view characters) {
    return characters.find(c) != std::string_view::npos;
}

/// The start of `text`, for as long as its characters fit.
template <typename Predicate>
[[nodiscard]] std::string_view leading(std::string_view text, Predicate fits) {
    std::size_t length = 0;
    while (length < text.size() && fits(text[length]))
        ++length;
    return text.substr(0, length);
}

/// Whether `word` is one of those that `list` has between its spaces.
[[nodiscard]] bool isListed(std::string_view word, std::string_view list);

/// Only its letters, in lower case, and its digits: `Quiet limit` as `quietlimit`.
[[nodiscard]] std::string squashed(std::string_view text);

/// Each takes what it names off the front of `text`, and returns whether it was there.
bool takePrefix(std::string_view& text, std::string_view prefix);
bool takeDash(std::string_view& text);

/// With `-`, `x` and `...` in place of the dashes, arrows and other signs that a word processor has for them.
[[nodiscard]] std::string withPlainMarks(std::string_view word);

/// Without the escape sequences that colour a terminal's text.
[[nodiscard]] std::string withoutColours(std::string_view line);

/// XBoard's two legs of a jump, `a1b1,b1c1`, as `a1c1`.
[[nodiscard]] std::optional<std::string> joinLegs(std::string_view text);

/// The moves in a run such as `p24,m0414`. Two legs of one jump stay together: they cannot be two moves, since the
/// second would move the opponent's piece.
[[nodiscard]] std::vector<std::string_view> splitAtCommas(std::string_view word);

/// Whether a word has the shape of a move in some notation, and so is not prose.
[[nodiscard]] bool looksLikeMove(std::string_view word);

/// Whether a word starts a position in some notation.
[[nodiscard]] bool looksLikeBoard(std::string_view word);

/// Whether a word is a board or a side to move, of which every FEN has one even when it is mistyped.
[[nodiscard]] bool looksLikeFenField(std::string_view word);

} // namespace bagh
