#include "engine/record/line_forms.hpp"

#include "engine/record/move_words.hpp"
#include "engine/record/tag_syntax.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>

namespace bagh {
namespace {

using Kind = Token::Kind;

enum class Likeness : std::uint8_t {
    prose,
    doubtful, ///< a mistyped move, or a label: `bl`, `ala2`, `U12`
    point,    ///< a placement, or a label that happens to name a point
    move,     ///< nothing else looks like it
};

/// For letters and then digits: `G33`, `Bx2244`, `p24`, `m0414`, `mC3`, `Tab2`.
bool isForeignMove(std::string_view letters, std::size_t digits) {
    if (letters.size() == 1)
        return (digits == 4 && letters.find_first_of("gbm") == 0) || (digits == 2 && letters.find_first_of("gp") == 0);
    return letters == "bx" || (digits == 1 && letters.find_first_of("tgm") == 0);
}

bool isColumn(const Board* board, char letter) {
    return board != nullptr &&
           std::ranges::any_of(board->plan().names, [&](const std::string& name) { return name.front() == letter; });
}

Likeness likenessOf(std::string_view text, const Board* board) {
    const std::string word = toLower(text);
    if (!looksLikeMove(word)) {
        const bool garbledSlide = word.size() == 4 && isColumn(board, word[0]) && isColumn(board, word[2]);
        const bool garbled = word.size() <= 2 || (word.size() <= 5 && std::ranges::any_of(word, isDigit));
        return garbledSlide || garbled ? Likeness::doubtful : Likeness::prose;
    }
    const std::size_t letters = word.find_last_not_of("0123456789") + 1;
    const std::string_view lead = std::string_view(word).substr(0, letters);
    if (!std::ranges::all_of(lead, isAsciiLetter) || isForeignMove(lead, word.size() - letters)) return Likeness::move;
    const bool named = board != nullptr ? board->plan().find(word).has_value() : letters == 1;
    return named ? Likeness::point : Likeness::doubtful;
}

bool hasKind(std::span<const Token> tokens, Kind kind) {
    return std::ranges::count(tokens, kind, &Token::kind) > 0;
}

/// Whether a word is at least this much like a move.
bool hasLikeness(std::span<const Token> tokens, Likeness least, const Board* board) {
    return std::ranges::any_of(
        tokens, [&](const Token& token) { return token.kind == Kind::word && likenessOf(token.text, board) >= least; });
}

/// The words of a line, weighed as moves against prose.
class Wording {
public:
    explicit Wording(const RecordLine& line) : line_(line) {
        for (const Token& token : line.tokens) {
            if (token.annotates() || token.kind == Kind::heading) continue;
            if (last_ == nullptr) numbered_ = token.isDottedNumber();
            last_ = &token;
            if (token.kind != Kind::word && token.kind != Kind::dash) continue;
            if (words_.empty()) first_ = token.text;
            words_.push_back(likenessOf(token.text, line.board));
            shaped_ += looksLikeMove(token.text) ? 1U : 0U;
        }
    }

    [[nodiscard]] bool isProse() const {
        if (words_.empty()) return false;
        const std::size_t moves = count(Likeness::point) + count(Likeness::move);
        if (numbered_ && (shaped_ > 0 || line_.tagged || line_.amidMoves)) return false;
        if (count(Likeness::move) == 0 && words_.size() > 2 && namesOpponents(line_.tokens)) return true;

        if (words_[0] >= Likeness::point || (words_.size() > 1 && 2 * shaped_ > words_.size())) return false;
        if (words_[0] == Likeness::doubtful && words_.size() > 1 && words_[1] == Likeness::move) return false;
        if (2 * moves >= words_.size() && (line_.amidMoves || count(Likeness::move) > 0)) return false;
        if (count(Likeness::prose) == 0 && (line_.amidMoves || moves > 0)) return false;
        return startsLikeProse();
    }

private:
    [[nodiscard]] std::size_t count(Likeness likeness) const {
        return static_cast<std::size_t>(std::ranges::count(words_, likeness));
    }

    /// Decides a line in which moves are the lesser part, by its first word.
    [[nodiscard]] bool startsLikeProse() const {
        const bool lowerCase = isLowerCase(first_.front());
        if (line_.amidMoves && looksLikeMove(first_) && (lowerCase || isColumn(line_.board, toLower(first_).front())))
            return false;
        if (words_.size() > 1) return true;
        // One word is a label if something comes with it: `Round 2`, `Game (2)`, `Resigned 1-0`.
        const bool accompanied = (last_->kind != Kind::word && last_->kind != Kind::score) ||
                                 hasKind(line_.tokens, Kind::heading) ||
                                 (!lowerCase && (last_->kind == Kind::score || hasKind(line_.tokens, Kind::open)));
        if (words_[0] == Likeness::prose && accompanied) return true;
        return !line_.amidMoves && (words_[0] == Likeness::prose || !lowerCase);
    }

    const RecordLine& line_;
    std::vector<Likeness> words_;
    std::string_view first_;
    const Token* last_ = nullptr;
    std::size_t shaped_ = 0; ///< like a move on some board
    bool numbered_ = false;
};

/// Whether the text before a separator is a name, and the text after it an opening or a game.
bool isNameAndMoves(const RecordLine& line, const NamedLine& parts) {
    const auto isLetter = [](char c) { return isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80; };
    const std::vector<Token> name = RecordLexer().scan(parts.name);
    const auto word = std::ranges::find(name, Kind::word, &Token::kind);
    if (std::ranges::none_of(parts.name, isLetter) || hasLikeness(name, Likeness::move, line.board) ||
        (word != name.end() && likenessOf(word->text, line.board) == Likeness::point) ||
        parts.name.find_first_of("{#;") != std::string_view::npos || parts.name.find("//") != std::string_view::npos ||
        std::ranges::count(parts.name, '(') != std::ranges::count(parts.name, ')') ||
        (word == name.end() && !hasKind(name, Kind::heading)))
        return false;

    const std::vector<Token> rest = RecordLexer().scan(parts.rest);
    const bool isBook = line.lists == Lists::onePerLine;
    if (rest.empty()) return false;
    if (rest.front().kind == Kind::position) return isBook || !line.amidMoves;
    const auto first = std::ranges::find(rest, Kind::word, &Token::kind);
    if (first == rest.end() || !looksLikeMove(first->text)) return false;
    const auto isMove = [](const Token& token) { return token.kind != Kind::word || looksLikeMove(token.text); };
    const bool onlyMoves = std::ranges::all_of(rest, isMove);
    const bool several = std::ranges::count(rest, Kind::word, &Token::kind) > 1;
    const bool startsWithMove = likenessOf(first->text, line.board) >= Likeness::point;
    if (isBook) return startsWithMove || (onlyMoves && isLowerCase(first->text.front()));
    if (line.inRecord && (line.amidMoves || !rest.front().mayOpenGame())) return false;
    return startsWithMove && (several ? onlyMoves || hasLikeness(rest, Likeness::move, line.board)
                                      : !line.tagged && isLowerCase(first->text.front()) && parts.name.ends_with(':'));
}

bool isBlank(const RecordLine& line) {
    return trim(line.text).empty();
}

bool isRuler(const RecordLine& line) {
    const std::string_view text = trim(line.text);
    const bool drawn = text.find_first_not_of("-=_~+|: ") == std::string_view::npos && text.size() > 2;
    return drawn || isCodeFence(text);
}

/// A comment may list the same words.
bool isSheetHeader(const RecordLine& line) {
    return !startsWithTag(trim(line.text)) && line.text.find('{') == std::string_view::npos &&
           Sheet::fromHeader(line.text);
}

/// Straight after a row, a line with no separator is a row that was cut short.
bool isSheetRow(const RecordLine& line) {
    const std::string_view text = trim(line.text);
    if (line.sheet == nullptr || (startsWithTag(text) && text.find("\"]") != std::string_view::npos)) return false;
    if (line.sheet->fits(line.text)) return !text.starts_with("# ");
    return !line.afterBlank && text.find_first_of(csvSeparators) == std::string_view::npos &&
           !hasKind(line.tokens, Kind::heading) && !text.starts_with('#');
}

bool isNamed(const RecordLine& line) {
    return splitName(line).has_value();
}

bool isProse(const RecordLine& line) {
    return !hasKind(line.tokens, Kind::tag) && !hasKind(line.tokens, Kind::position) &&
           !hasKind(line.tokens, Kind::fault) && Wording(line).isProse();
}

bool isUnclear(const RecordLine& line) {
    const auto isBoard = [](const Token& token) {
        return token.kind == Kind::word && std::ranges::count(token.text, '/') >= 3 && looksLikeBoard(token.text) &&
               withoutStacks(token.text).find_first_not_of("tgbx0123456789/") == std::string::npos;
    };
    const auto hidesMoves = [](const Token& token) {
        return (token.kind == Kind::comment || token.kind == Kind::aside) && countOnlyMoves(token.text) > 0;
    };
    if (line.lists == Lists::wrapped)
        return !line.amidMoves && std::ranges::any_of(line.tokens, isBoard) && isProse(line);
    const bool holdsOpening = std::ranges::any_of(line.tokens, isBoard) ||
                              std::ranges::any_of(line.tokens, hidesMoves) ||
                              (hasLikeness(line.tokens, Likeness::point, line.board) && !namesOpponents(line.tokens));
    return holdsOpening && !line.inRecord && isProse(line);
}

struct FormRow {
    LineForm form;
    bool (*fits)(const RecordLine&);
    bool mayContinue = false; ///< a comment, a side line or a tag
};

/// The first that fits counts, and a line that fits none holds `items`.
constexpr auto formRows = std::to_array<FormRow>({
    {LineForm::blank, isBlank},
    {LineForm::ruler, isRuler},
    {LineForm::sheetHeader, isSheetHeader},
    {LineForm::sheetRow, isSheetRow},
    {LineForm::named, isNamed},
    {LineForm::unclear, isUnclear},
    {LineForm::prose, isProse, true},
});

} // namespace

LineForm formOf(const RecordLine& line) {
    for (const FormRow& row : formRows)
        if ((row.mayContinue || !line.continued) && row.fits(line)) return row.form;
    return LineForm::items;
}

std::optional<NamedLine> splitName(const RecordLine& line) {
    constexpr std::size_t longestName = 256;
    const std::string_view text = trim(line.text);
    const auto word = std::ranges::find(line.tokens, Kind::word, &Token::kind);
    if (word == line.tokens.end() || likenessOf(word->text, line.board) >= Likeness::point ||
        hasKind(line.tokens, Kind::tag) || hasKind(line.tokens, Kind::position))
        return std::nullopt;

    // Among games, only a colon or the first move's number sets a name off. A mistyped move has neither.
    const std::string_view head = text.substr(0, longestName);
    std::vector<std::size_t> ends;
    const auto endAfter = [&](std::size_t at, std::size_t length) {
        if (at != std::string_view::npos) ends.push_back(at + length);
    };
    endAfter(head.find(':'), 1);
    endAfter(head.rfind(':'), 1);
    endAfter(head.find(" 1."), 1);
    if (line.lists == Lists::onePerLine)
        for (const std::string_view separator : {" - ", "–", "—", "=", "\t", ",", "|", "\" "})
            endAfter(head.find(separator), separator.size());
    for (const std::size_t end : ends)
        if (const NamedLine parts{trim(text.substr(0, end)), trim(text.substr(end))}; isNameAndMoves(line, parts))
            return parts;
    return std::nullopt;
}

bool namesOpponents(std::span<const Token> tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) {
        return token.kind == Kind::word && (equalsIgnoreCase(token.text, "v") || equalsIgnoreCase(token.text, "vs"));
    });
}

void commentOutRemarksAfterTags(std::vector<Token>& tokens, const Board* board) {
    const auto isTag = [](const Token& token) { return token.kind == Kind::tag; };
    const auto matters = [&](const Token& token) {
        return token.kind == Kind::fault || token.kind == Kind::position || token.mayOpenGame() ||
               (token.kind == Kind::word && likenessOf(token.text, board) >= Likeness::point);
    };
    for (auto tag = std::ranges::find_if(tokens, isTag); tag != tokens.end();) {
        const auto next = std::find_if(tag + 1, tokens.end(), isTag);
        if (std::none_of(tag + 1, next, matters))
            for (Token& token : std::span(tag + 1, next))
                if (!token.annotates() && token.kind != Kind::heading) token.kind = Kind::comment;
        tag = next;
    }
}

} // namespace bagh
