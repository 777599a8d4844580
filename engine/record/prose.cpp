#include "engine/record/prose.hpp"

#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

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

bool isVersus(const Token& token) {
    return equalsIgnoreCase(token.text, "v") || equalsIgnoreCase(token.text, "vs");
}

/// Decides a line in which moves are the lesser part, by its first word.
bool startsLikeProse(std::span<const Token> tokens, std::span<const Likeness> words, const LineSetting& setting) {
    const std::string& first = std::ranges::find(tokens, Kind::word, &Token::kind)->text;
    const bool lowerCase = first.front() >= 'a' && first.front() <= 'z';
    if (setting.amidMoves && looksLikeMove(first) && (lowerCase || isColumn(setting.board, toLower(first).front())))
        return false;
    if (words.size() > 1 || (words[0] == Likeness::prose && tokens.back().kind == Kind::number)) return true;
    return !setting.amidMoves && (words[0] == Likeness::prose || !lowerCase);
}

} // namespace

bool isProse(std::span<const Token> tokens, const LineSetting& setting) {
    std::vector<Likeness> words;
    std::size_t shaped = 0; // like a move on some board
    for (const Token& token : tokens) {
        if (token.kind == Kind::tag || token.kind == Kind::position || token.kind == Kind::fault) return false;
        if (token.kind != Kind::word) continue;
        words.push_back(likenessOf(token.text, setting.board));
        shaped += looksLikeMove(token.text) ? 1U : 0U;
    }
    if (words.empty()) return false;
    const auto count = [&](Likeness likeness) { return static_cast<std::size_t>(std::ranges::count(words, likeness)); };
    const std::size_t moves = count(Likeness::point) + count(Likeness::move);
    const bool numbered = tokens.front().isDottedNumber();
    if (numbered && (shaped > 0 || setting.tagged || setting.amidMoves)) return false;
    if (count(Likeness::move) == 0 && words.size() > 2 && std::ranges::any_of(tokens, isVersus)) return true;

    if (words[0] >= Likeness::point || (words.size() > 1 && 2 * shaped > words.size())) return false;
    if (words[0] == Likeness::doubtful && words.size() > 1 && words[1] == Likeness::move) return false;
    if (2 * moves >= words.size() && (setting.amidMoves || count(Likeness::move) > 0)) return false;
    if (count(Likeness::prose) == 0 && (setting.amidMoves || moves > 0)) return false;
    return startsLikeProse(tokens, words, setting);
}

void dropRemarksAfterTags(std::vector<Token>& tokens, const Board* board) {
    const auto isTag = [](const Token& token) { return token.kind == Kind::tag; };
    const auto matters = [&](const Token& token) {
        return token.kind == Kind::fault || token.kind == Kind::position || token.text == "1." ||
               (token.kind == Kind::word && likenessOf(token.text, board) >= Likeness::point);
    };
    auto tag = std::ranges::find_if(tokens, isTag);
    std::vector<Token> kept(tokens.begin(), tag);
    while (tag != tokens.end()) {
        const auto next = std::find_if(tag + 1, tokens.end(), isTag);
        kept.insert(kept.end(), tag, std::any_of(tag + 1, next, matters) ? next : tag + 1);
        tag = next;
    }
    tokens = std::move(kept);
}

bool dropResultLabel(std::vector<Token>& tokens) {
    if (tokens.size() < 2 || tokens.back().kind != Kind::result) return false;
    const auto label = tokens.end() - 2;
    const std::string word = toLower(label->text);
    if (label->kind != Kind::word || (word != "result" && word != "result:")) return false;
    tokens.erase(label);
    return true;
}

} // namespace bagh
