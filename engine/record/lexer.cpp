#include "engine/record/lexer.hpp"

#include "engine/record/marks.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/tag_syntax.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace bagh {
namespace {

using Kind = Token::Kind;

constexpr std::size_t maxWrappedTagBytes = 8192;
constexpr std::size_t lookAhead = 128;
constexpr std::size_t none = std::string_view::npos;

/// They part runs as white space does, for the sake of Python's lists, quoted cells and Markdown.
constexpr std::string_view fillers = "[]\"'|`*";

/// The bytes of the space that `text` starts with, or 0. Web pages and word processors have several kinds.
std::size_t spaceLength(std::string_view text) {
    if (isAnyOf(text.front(), " \t\r\n\v\f\x1A")) return 1;
    if (static_cast<unsigned char>(text.front()) < 0x80) return 0;
    for (const std::string_view space : {"\u00A0", "\u2002", "\u2003", "\u2009", "\u200B", "\u202F", "\u3000"})
        if (text.starts_with(space)) return space.size();
    return 0;
}

/// The length of what `text` starts with, up to white space, a filler, one of the `stops` or the word after `!?`.
std::size_t runLength(std::string_view text, std::string_view stops) {
    const auto followsMark = [&](std::size_t at) {
        return at > 0 && isAnyOf(text[at - 1], "!?") && (isAsciiLetter(text[at]) || isDigit(text[at]));
    };
    std::size_t length = 0;
    while (length < text.size() && !isAnyOf(text[length], stops) && !isAnyOf(text[length], fillers) &&
           spaceLength(text.substr(length)) == 0 && !followsMark(length))
        ++length;
    return length;
}

/// Whether a bracket after `run` holds the prey of OBX's `mA1C1(B1)`, and so opens no side line.
bool namesPrey(std::string_view run, std::string_view rest) {
    const auto takePoint = [](std::string_view& text) {
        if (text.size() < 2 || !isAsciiLetter(text[text.size() - 2]) || !isDigit(text.back())) return false;
        text.remove_suffix(2);
        return true;
    };
    std::string_view bracket = rest.substr(0, 3);
    if (!rest.starts_with('(') || !rest.substr(bracket.size()).starts_with(')') || !takePoint(bracket) ||
        !takePoint(run))
        return false;
    if (run.ends_with('-') || run.ends_with('x')) run.remove_suffix(1);
    return takePoint(run);
}

/// The length of the board with stacks that `text` starts with, or 0. Their brackets open no side lines.
std::size_t stackedBoardLength(std::string_view text) {
    const std::string_view word = text.substr(0, runLength(text.substr(0, 2 * lookAhead), "{;"));
    const bool fits = word.find('(') != none && looksLikeBoard(word) &&
                      withoutStacks(word).find_first_not_of("tg0123456789/") == none;
    return fits ? word.size() : 0;
}

std::size_t countWords(std::span<const Token> tokens) {
    return static_cast<std::size_t>(std::ranges::count(tokens, Kind::word, &Token::kind));
}

bool isProseWord(const Token& token) {
    return token.kind == Kind::word && !looksLikeMove(token.text);
}

/// Whether a semicolon stands between moves, as in a list or a spreadsheet, and so starts no comment. It is `attached`
/// if no space comes before it, and `listing` if the line has had such a semicolon.
bool separatesMoves(std::span<const Token> before, std::string_view rest, bool attached, bool listing) {
    rest = rest.substr(0, lookAhead);
    if (attached && looksLikeMove(rest.substr(0, runLength(rest, ";")))) return true;
    const auto cells = split(rest.substr(0, rest.find_first_of("{#")), ';');
    const std::string_view next = cells.front();
    const std::size_t moves = countOnlyMoves(next);
    const bool oneWord = splitWords(next).size() <= 1;
    const bool movesFollow = std::ranges::any_of(cells, countOnlyMoves);
    if (parseOutcome(next) && (attached || listing)) return true;

    // A mistyped move must not turn the rest into a comment.
    const bool garbled = next.size() <= 2 || std::ranges::any_of(next, isDigit);
    if (listing) return moves > 0 || (oneWord && (movesFollow || garbled));
    if (!attached && cells.size() == 1) return false;
    // The cells of a list are alike, where a comment names one move in place of another.
    if (moves > 0) return isDigit(next.front()) || moves >= countWords(before);
    return oneWord && movesFollow && countWords(before) <= 1;
}

} // namespace

/// Scans one line. Each `take` consumes its item from the front of the text, or returns false if there is none.
class RecordLexer::Scanner {
public:
    Scanner(RecordLexer& state, std::string_view text, std::vector<Token>& tokens)
        : state_(state), text_(text), tokens_(tokens) {}

    void run() {
        using Item = bool (Scanner::*)();
        constexpr std::array<Item, 11> items{&Scanner::takeComment, &Scanner::takeSemicolon, &Scanner::takeLineComment,
                                             &Scanner::takeGlyph,   &Scanner::takePosition,  &Scanner::takeBracketTag,
                                             &Scanner::takeLabel,   &Scanner::takeScore,     &Scanner::takeVerdict,
                                             &Scanner::takeBracket, &Scanner::takeRun};
        while (skipSpace())
            for (const Item item : items)
                if ((this->*item)()) break;
    }

private:
    bool skipSpace() {
        attached_ = true;
        for (std::size_t length = 0; !text_.empty() && (length = spaceLength(text_)) > 0; attached_ = false)
            text_.remove_prefix(length);
        return !text_.empty();
    }

    [[nodiscard]] bool inMainLine() const { return state_.depth_ == 0; }

    /// In the middle of a sentence, words have no special meaning.
    [[nodiscard]] bool mayStartStatement() const { return inMainLine() && !inSentence_; }

    bool add(Kind kind, std::string_view text, std::string name = {}) {
        tokens_.push_back({kind, std::string(text), std::move(name)});
        return true;
    }

    bool takeComment() {
        if (!state_.inComment_ && !takePrefix(text_, "{")) return false;
        const std::size_t end = text_.find('}');
        std::string& comment = state_.comment_;
        const std::string_view words = trim(text_.substr(0, end));
        if (comment.size() <= mebibyte)
            comment.append(comment.empty() || comment.ends_with('\n') ? "" : " ").append(words);
        text_ = end == none ? "" : text_.substr(end + 1);
        state_.inComment_ = end == none;
        if (state_.inComment_) return true;
        const std::string whole = std::exchange(comment, "");
        return whole.size() > mebibyte ? add(Kind::fault, "a comment is longer than the limit of 1 MiB")
                                       : add(Kind::comment, trim(whole));
    }

    bool takeSemicolon() {
        if (!text_.starts_with(';') || !inMainLine() || tokens_.empty()) return false;
        const Kind last = tokens_.back().kind;
        if (last == Kind::tag || last == Kind::position) return false;
        std::string_view rest = trim(text_.substr(1));
        listing_ = (last == Kind::heading && takeHeading(rest)) ||
                   separatesMoves(tokens_, text_.substr(1), attached_, listing_);
        return listing_ && takePrefix(text_, ";");
    }

    bool takeLineComment() {
        if (!takePrefix(text_, ";") && !takePrefix(text_, "#") && !takePrefix(text_, "//")) return false;
        return add(Kind::comment, trim(std::exchange(text_, "")));
    }

    bool takeGlyph() {
        if (!text_.starts_with('$')) return false;
        const std::string_view glyph = text_.substr(0, text_.find_first_not_of("0123456789", 1));
        const std::string_view taken = glyph.size() > 1 ? glyph : text_.substr(0, runLength(text_, "{;()"));
        text_.remove_prefix(taken.size());
        return add(parseInteger(glyph.substr(1), "", 0, UINT8_MAX) ? Kind::mark : Kind::comment, taken);
    }

    /// Only at the start of a line.
    bool takePosition() {
        if (!std::exchange(atStart_, false) || !inMainLine() || !tokens_.empty()) return false;
        const auto words = splitWords(text_.substr(0, text_.find_first_of(";{")));
        auto word = words.begin();
        for (const std::string_view lead : {"position", "fen", "fen:", "obx:"})
            if (word != words.end() && equalsIgnoreCase(*word, lead)) ++word;
        if (word == words.end()) return false;
        const bool fromStart = equalsIgnoreCase(*word, "startpos");
        if (!fromStart && !startsWithPosition({word->begin(), words.back().end()})) return false;

        auto end = word + 1;
        for (; !fromStart && end != words.end(); ++end) {
            // OBX ends in a #, so moves after one are left in, to be refused and not lost as a comment.
            const bool remark = *end == "//" || (*end == "#" && end + 1 != words.end() && !looksLikeMove(end[1]) &&
                                                 !equalsIgnoreCase(end[1], "moves") && !isDigit(end[1].front()));
            if (remark || equalsIgnoreCase(*end, "moves") || end->find('.') != none) break;
        }
        const std::string_view position(word->begin(), end[-1].end());
        text_ = {position.end(), text_.end()};
        return add(Kind::position, position);
    }

    bool takeBracketTag() {
        const bool bracketAlone = text_ == "[" && tokens_.empty(); // the name may be in the next line
        if (!inMainLine() || (!bracketAlone && !startsWithTag(text_))) return false;
        if (auto tag = bracketAlone ? std::nullopt : takeTag(text_)) return add(Kind::tag, tag->value, tag->name);
        state_.openTag_ = std::exchange(text_, "");
        return true;
    }

    bool takeLabel() {
        if (!mayStartStatement()) return false;
        auto tag = takeHeading(text_);
        if (!tag && tokens_.empty() && isAsciiLetter(text_.front())) {
            tag = readBareRule(text_);
            if (tag) text_ = {};
        }
        if (!tag) return false;
        return tag->value.empty() || add(Kind::heading, tag->value, tag->name);
    }

    /// What follows a score is its reason, unless it has the look of another game.
    bool takeScore() {
        const bool statement = mayStartStatement();
        std::string_view rest = equalsIgnoreCase(text_.substr(0, 6), "result") ? trim(text_.substr(6)) : text_;
        const auto outcome = inMainLine() ? takeOutcome(rest) : std::nullopt;
        if (!outcome) return false;
        text_ = rest;
        add(Kind::score, formatOutcome(*outcome));
        const std::string_view reason = trim(text_);
        if (!statement || reason.empty() || reason.size() > lookAhead || !isAsciiLetter(reason.front()) ||
            reason.find_first_of("[{:/") != none || std::ranges::any_of(splitWords(reason), countOnlyMoves) ||
            toLower(reason).find("startpos") != std::string::npos)
            return true;
        text_ = {};
        return add(Kind::comment, reason);
    }

    bool takeVerdict() {
        const bool hasNumber = std::ranges::any_of(text_.substr(0, 2), isDigit) && !text_.starts_with("1/2");
        if (text_.size() > lookAhead || (hasNumber && !text_.starts_with('(')) || !mayStartStatement()) return false;
        std::string_view written = trim(text_.substr(0, text_.find_first_of("{;#")));
        if (const std::size_t space = written.rfind(' '); space != none && parseOutcome(written.substr(space + 1)))
            written = trim(written.substr(0, space));
        const bool bracketed = written.starts_with('(') && written.ends_with(')');
        const std::string_view words = bracketed ? written.substr(1, written.size() - 2) : written;
        const bool isScore = parseOutcome(words).value_or(GameOutcome::none) != GameOutcome::none;
        if (!isScore &&
            (words.empty() || !speaksOfResult(words) || std::ranges::any_of(splitWords(words), countOnlyMoves) ||
             std::ranges::count(words, '(') != std::ranges::count(words, ')')))
            return false;
        text_.remove_prefix(written.size());
        return add(Kind::verdict, words);
    }

    bool takeBracket() {
        if (takePrefix(text_, "(")) {
            ++state_.depth_;
            return add(Kind::open, "");
        }
        if (!takePrefix(text_, ")")) return false;
        if (inMainLine()) return true;
        --state_.depth_;
        return add(Kind::close, "");
    }

    bool takeRun() {
        // In the main line, a closing bracket may belong to a move's number.
        const std::string_view stops = inMainLine() ? "{;($" : "{;($)";
        std::size_t length = runLength(text_, stops);
        if (text_.substr(length).starts_with('(')) length = std::max(length, stackedBoardLength(text_));
        while (namesPrey(text_.substr(0, length), text_.substr(length)))
            length += 4 + runLength(text_.substr(length + 4), stops);
        const std::string_view run = text_.substr(0, length);
        text_.remove_prefix(length > 0 ? length : leading(text_, [&](char c) { return c == text_.front(); }).size());
        if (length == 0) return true;
        if (!inMainLine()) return add(Kind::aside, run);
        const std::size_t before = tokens_.size();
        addRun(run, tokens_);
        inSentence_ = std::ranges::any_of(std::span(tokens_).subspan(before), isProseWord) && !run.ends_with(',');
        return true;
    }

    RecordLexer& state_;
    std::string_view text_;
    std::vector<Token>& tokens_;
    bool atStart_ = true;
    bool attached_ = false;   ///< no space came before the text
    bool inSentence_ = false; ///< the last run was prose, with no comma after it
    bool listing_ = false;    ///< semicolons part this line's moves
};

void addRun(std::string_view run, std::vector<Token>& tokens) {
    const std::string plain = withPlainMarks(run);
    for (std::string_view word : splitAtCommas(plain)) {
        if (const auto outcome = parseOutcome(word)) {
            tokens.push_back({Kind::score, std::string(formatOutcome(*outcome))});
            continue;
        }
        const std::size_t digits = leading(word, isDigit).size();
        const std::size_t dots = std::min(word.find_first_not_of(".):", digits), word.size());
        if (digits > 0 && (dots > digits || dots == word.size())) {
            tokens.push_back({Kind::number, std::string(word.substr(0, dots))});
            word.remove_prefix(dots);
        }
        // In `1. ... a1a2` the dots belong to the number, which then starts no game.
        if (word.starts_with("..") && !tokens.empty() && tokens.back().isDottedNumber()) tokens.back().text += "..";
        word.remove_prefix(std::min(word.find_first_not_of('.'), word.size()));

        std::vector<std::string> glyphs = takeMarks(word);
        if (!word.empty() && !equalsIgnoreCase(word, "moves") && !equalsIgnoreCase(word, "moves:"))
            tokens.push_back({word == "-" ? Kind::dash : Kind::word, std::string(word)});
        for (std::string& glyph : glyphs)
            tokens.push_back({Kind::mark, std::move(glyph)});
    }
}

std::size_t countOnlyMoves(std::string_view text) {
    std::vector<Token> tokens;
    while (!text.empty()) {
        const std::size_t length = runLength(text, ";$");
        addRun(text.substr(0, length), tokens);
        text.remove_prefix(length > 0 ? length : std::max<std::size_t>(spaceLength(text), 1));
    }
    return std::ranges::any_of(tokens, isProseWord) ? 0 : countWords(tokens);
}

std::vector<Token> RecordLexer::scan(std::string_view line) {
    line = trim(line);
    if (inComment_ && line.empty() && !comment_.ends_with('\n')) comment_ += "\n\n";
    // What was left open must not swallow the games that follow.
    const bool startsTag = startsWithTag(line) && line.ends_with("\"]");
    const bool tagAbandoned = !openTag_.empty() && (line.empty() || openTag_.size() > maxWrappedTagBytes);
    std::vector<Token> tokens = startsTag || tagAbandoned ? finish() : std::vector<Token>();

    const std::string joined = openTag_.empty() ? "" : fmt::format("{} {}", std::exchange(openTag_, ""), line);
    const bool escaped = line.starts_with('%') && joined.empty() && !isInside(); // for other programs' data
    if (!escaped) Scanner(*this, joined.empty() ? line : joined, tokens).run();
    return tokens;
}

std::vector<Token> RecordLexer::finish() {
    std::vector<Token> tokens;
    if (inComment_)
        tokens.push_back({Kind::fault, "a comment opens with { and never closes"});
    else if (depth_ > 0)
        tokens.push_back({Kind::fault, "a side line opens with ( and never closes"});
    else if (startsWithTag(openTag_))
        tokens.push_back(
            {Kind::fault, fmt::format("the tag {} never closes; one looks like [White \"Sita\"]", quote(openTag_))});
    *this = {};
    return tokens;
}

} // namespace bagh
