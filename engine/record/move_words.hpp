#pragma once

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

/// The points of two or more legs that each start where the last one ended: XBoard's jump `a1b1,b1c1`, or the chain
/// `a1c1,c1c3`. Empty for any other text.
[[nodiscard]] std::vector<std::string_view> pointsOfLegs(std::string_view text);

/// The moves in a run such as `p24,m0414`. Such legs stay together: they cannot be two moves, since the second
/// would move the opponent's piece.
[[nodiscard]] std::vector<std::string_view> splitAtCommas(std::string_view word);

/// Whether a word has the shape of a move in some notation, and so is not prose.
[[nodiscard]] bool looksLikeMove(std::string_view word);

/// In lower case, with a `g` in place of each stack, such as `(5)`.
[[nodiscard]] std::string withoutStacks(std::string_view board);

/// Whether a word starts a position in some notation.
[[nodiscard]] bool looksLikeBoard(std::string_view word);

/// Whether a text starts with such a word, or with a FEN of an empty board, which only its other fields tell from a
/// date.
[[nodiscard]] bool startsWithPosition(std::string_view text);

/// Whether a word is a board or a side to move, of which every FEN has one even when it is mistyped.
[[nodiscard]] bool looksLikeFenField(std::string_view word);

} // namespace bagh
