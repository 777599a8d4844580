#include "engine/record/lexer.hpp"

#include "engine/record/move_words.hpp"
#include "engine/record/record.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace bagh {
namespace {

using Kind = Token::Kind;

constexpr std::size_t maxCommentBytes = 4096; ///< the rest is dropped
constexpr std::size_t maxWrappedTagBytes = 8192;
constexpr std::size_t none = std::string_view::npos;

/// The name of the tag that `text` starts with. Empty if it is no tag, as with a Python list of moves.
std::string_view tagName(std::string_view text) {
    if (!text.starts_with('[')) return {};
    text = trim(text.substr(1));
    // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some libraries
    const auto end = std::ranges::find_if(text, [](char c) { return !isAsciiLetter(c) && !isDigit(c) && c != '_'; });
    const std::string_view name(text.begin(), end);
    const bool quoted = trim(text.substr(name.size())).starts_with('"');
    return !name.empty() && isAsciiLetter(name.front()) && (quoted || !looksLikeMove(name)) ? name : "";
}

/// Takes a tag's value and its closing bracket off `text`, if they are all there.
std::optional<std::string> takeTagValue(std::string_view& text) {
    if (!text.starts_with('"')) {
        const std::size_t end = text.find(']');
        if (end == none) return std::nullopt;
        std::string_view value = trim(text.substr(0, end));
        text.remove_prefix(end + 1);
        for (const std::string_view mark : {"“", "”", "'"}) {
            if (value.starts_with(mark)) value.remove_prefix(mark.size());
            if (value.ends_with(mark)) value.remove_suffix(mark.size());
        }
        return std::string(value);
    }
    std::string value;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '\\' && i + 1 < text.size() && (text[i + 1] == '"' || text[i + 1] == '\\')) {
            ++i;
        } else if (const std::size_t next = text[i] == '"' ? text.find_first_not_of(" \t", i + 1) : none;
                   next != none && text[next] == ']') {
            text.remove_prefix(next + 1);
            return value;
        }
        value += text[i];
    }
    return std::nullopt;
}

/// The length of what `text` starts with, up to white space or one of the `stops`.
std::size_t wordLength(std::string_view text, std::string_view stops) {
    std::size_t length = 0;
    while (length < text.size() && stops.find(text[length]) == none && !text.substr(length).starts_with("\xC2\xA0") &&
           (text[length] > ' ' || text[length] < '\t' || (text[length] > '\r' && text[length] < ' ')))
        ++length;
    return length;
}

/// Takes the position that a line starts with, if it does, off `text`.
void takePosition(std::string_view& text, std::vector<Token>& tokens) {
    const auto words = splitWords(text.substr(0, text.find_first_of(";{")));
    auto word = words.begin();
    for (const std::string_view lead : {"position", "fen", "fen:", "obx:"})
        if (word != words.end() && equalsIgnoreCase(*word, lead)) ++word;
    if (word == words.end()) return;
    const bool fromStart = equalsIgnoreCase(*word, "startpos");
    if (!fromStart && !looksLikeBoard(*word)) return;

    auto end = word + 1;
    for (; !fromStart && end != words.end(); ++end) {
        // OBX ends in a #, so moves after one are left in, to be refused and not lost as a comment.
        const bool remark = *end == "//" || (*end == "#" && end + 1 != words.end() && !looksLikeMove(end[1]) &&
                                             !equalsIgnoreCase(end[1], "moves") && !isDigit(end[1].front()));
        if (remark || equalsIgnoreCase(*end, "moves") || end->find('.') != none) break;
    }
    const std::string_view last = end[-1];
    tokens.push_back({Kind::position, std::string(word->begin(), last.end())});
    text = {last.end(), text.end()};
}

void addWords(std::string_view run, std::vector<Token>& tokens) {
    for (std::string_view word : splitAtCommas(run)) {
        if (parseOutcome(word)) {
            tokens.push_back({Kind::result, std::string(word)});
            continue;
        }
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        const std::size_t dots = std::min(word.find_first_not_of(".):", digits), word.size());
        if (digits > 0 && (dots > digits || dots == word.size())) {
            tokens.push_back({Kind::number, std::string(word.substr(0, dots))});
            word.remove_prefix(dots);
        }
        // In `1. ... a1a2` the dots belong to the number, which then starts no game.
        if ((word.starts_with("..") || word == "…") && !tokens.empty() && tokens.back().isDottedNumber())
            tokens.back().text += "..";
        word.remove_prefix(std::min(word.find_first_not_of('.'), word.size()));
        word = word.substr(0, word.find_last_not_of("!?#+.") + 1);
        const bool filler = equalsIgnoreCase(word, "moves") || equalsIgnoreCase(word, "moves:") || word == "…";
        if (!word.empty() && !word.starts_with('$') && !filler) tokens.push_back({Kind::word, withPlainMarks(word)});
    }
}

std::size_t countWords(std::span<const Token> tokens) {
    return static_cast<std::size_t>(std::ranges::count(tokens, Kind::word, &Token::kind));
}

/// How many moves a text holds, if it holds nothing else but their numbers and a result; or else 0.
std::size_t countOnlyMoves(std::string_view text) {
    std::vector<Token> tokens;
    while (!(text = trim(text)).empty()) {
        const std::size_t length = wordLength(text, "[]\"'");
        addWords(text.substr(0, length), tokens);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    const auto isOtherWord = [](const Token& token) { return token.kind == Kind::word && !looksLikeMove(token.text); };
    return std::ranges::any_of(tokens, isOtherWord) ? 0 : countWords(tokens);
}

/// Whether a semicolon stands between moves, as in a list or a spreadsheet, and so starts no comment. It is `attached`
/// if no space comes before it, and `listing` if the line has had such a semicolon.
bool separatesMoves(std::span<const Token> before, std::string_view rest, bool attached, bool listing) {
    constexpr std::size_t lookAhead = 128;
    rest = rest.substr(0, lookAhead);
    if (attached && looksLikeMove(rest.substr(0, wordLength(rest, ";")))) return true;
    const auto cells = split(rest.substr(0, rest.find_first_of("{#")), ';');
    const std::string_view next = cells.front();
    const std::size_t moves = countOnlyMoves(next);
    const bool oneWord = splitWords(next).size() <= 1;
    const bool movesFollow = std::ranges::any_of(cells, countOnlyMoves);

    // A mistyped move must not turn the rest into a comment.
    const bool garbled = next.size() <= 2 || std::ranges::any_of(next, isDigit);
    if (listing) return moves > 0 || (oneWord && (movesFollow || garbled));
    if (!attached && cells.size() == 1) return false;
    // The cells of a list are alike, where a comment names one move in place of another.
    if (moves > 0) return isDigit(next.front()) || moves >= countWords(before);
    return oneWord && movesFollow && countWords(before) <= 1;
}

} // namespace

std::vector<Token> RecordLexer::scan(std::string_view line) {
    const std::string plain = withoutColours(line);
    line = trim(plain);
    // What was left open must not swallow the games that follow.
    const bool startsTag = !tagName(line).empty() && line.ends_with("\"]");
    const bool tagAbandoned = !openTag_.empty() && (line.empty() || openTag_.size() > maxWrappedTagBytes);
    std::vector<Token> tokens = startsTag || tagAbandoned ? finish() : std::vector<Token>();

    const std::string joined = openTag_.empty() ? "" : fmt::format("{} {}", std::exchange(openTag_, ""), line);
    std::string_view text = joined.empty() ? line : joined;
    if (!isInside()) {
        if (text.starts_with('%')) return tokens;
        takePosition(text, tokens);
    }
    for (bool listing = false; !trim(text).empty();) {
        const bool attached = text.starts_with(';');
        text = trim(text);
        const bool afterItem =
            depth_ == 0 && !tokens.empty() && tokens.back().kind != Kind::tag && tokens.back().kind != Kind::position;
        if (inComment_) {
            takeComment(text, tokens);
        } else if (afterItem && text.starts_with(';') && separatesMoves(tokens, text.substr(1), attached, listing)) {
            listing = true;
            text.remove_prefix(1);
        } else {
            takeItem(text, tokens);
        }
    }
    return tokens;
}

std::vector<Token> RecordLexer::finish() {
    std::vector<Token> tokens;
    if (inComment_)
        tokens.push_back({Kind::fault, "a comment opens with { and never closes"});
    else if (depth_ > 0)
        tokens.push_back({Kind::fault, "a side line opens with ( and never closes"});
    else if (!openTag_.empty())
        tokens.push_back({Kind::fault, fmt::format("the tag {} never closes", quote(openTag_))});
    *this = {};
    return tokens;
}

void RecordLexer::takeTag(std::string_view& text, std::vector<Token>& tokens) {
    const std::string_view name = tagName(text);
    std::string_view rest = trim({name.end(), text.end()});
    if (auto value = takeTagValue(rest)) {
        tokens.push_back({Kind::tag, std::move(*value), std::string(name)});
        text = rest;
    } else {
        openTag_ = std::exchange(text, "");
    }
}

void RecordLexer::takeComment(std::string_view& text, std::vector<Token>& tokens) {
    const std::size_t end = text.find('}');
    if (comment_.size() < maxCommentBytes)
        comment_.append(comment_.empty() ? "" : " ").append(trim(text.substr(0, std::min(end, maxCommentBytes))));
    text = end == none ? "" : text.substr(end + 1);
    if (end == none) return;
    inComment_ = false;
    if (depth_ == 0) tokens.push_back({Kind::comment, comment_});
    comment_.clear();
}

void RecordLexer::takeItem(std::string_view& text, std::vector<Token>& tokens) {
    const char first = text.front();
    if (first == ';' || first == '#' || text.starts_with("//")) {
        text = "";
    } else if (depth_ == 0 && !tagName(text).empty()) {
        takeTag(text, tokens);
    } else if (std::string_view("{()[]\"'").find(first) != none) {
        inComment_ = first == '{';
        if (first == '(') ++depth_;
        if (first == ')' && depth_ > 0) --depth_;
        text.remove_prefix(1);
    } else {
        // OBX puts brackets inside a move, so they count only where a word starts, or within a side line.
        const std::size_t length = wordLength(text, depth_ > 0 ? "{;()" : "{;[]\"'");
        if (depth_ == 0) addWords(text.substr(0, length), tokens);
        text.remove_prefix(length);
    }
}

} // namespace bagh
