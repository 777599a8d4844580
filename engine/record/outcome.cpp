#include "engine/record/outcome.hpp"

#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bagh {
namespace {

// What a result in words is made of.
constexpr std::string_view goatWords = "goats goat white";
constexpr std::string_view tigerWords = "tigers tiger black";
constexpr std::string_view winWords = "win wins won winner victory";
constexpr std::string_view lossWords = "lose loses lost trapped forfeits forfeited resign resigns resigned";
constexpr std::string_view drawWords = "draw drawn drew tie tied remis 1/2 ½";
constexpr std::string_view openWords = "? - none unfinished unknown ongoing adjourned n/a";
constexpr std::string_view reasonLeads = "by on after in with";
constexpr std::string_view linkWords = "- the a and for game result final it is are was were has have agreed ended";

/// Takes one side's score off `text`, in half points.
std::optional<int> takeHalfPoints(std::string_view& text) {
    using Score = std::pair<std::string_view, int>;
    for (const auto& [spelling, halves] : {Score{"1/2", 1}, {"½", 1}, {"0.5", 1}, {"0,5", 1}, {"1", 2}, {"0", 0}})
        if (takePrefix(text, spelling)) return halves;
    return std::nullopt;
}

std::string withoutPunctuation(std::string_view text) {
    std::string plain = toLower(withPlainMarks(text));
    std::ranges::replace_if(plain, [](char c) { return isAnyOf(c, ".,:!_()\"'"); }, ' ');
    return plain;
}

/// A sentence about a result, as far as it has been read.
class Sentence {
public:
    Sentence(std::string_view text, const ResultSetting& setting)
        : goatsPlayer_(withoutPunctuation(setting.goatsPlayer)),
          tigersPlayer_(withoutPunctuation(setting.tigersPlayer)), toMove_(setting.toMove) {
        const std::string plain = withoutPunctuation(text.substr(0, text.find('(', 1)));
        for (const std::string_view word : splitWords(plain)) {
            if (hasVerb() && outcome() && (isListed(word, reasonLeads) || isDigit(word.front()))) break;
            understood_ = understood_ && add(word);
        }
    }

    [[nodiscard]] bool hasVerb() const { return wins_ || loses_ || draws_; }

    [[nodiscard]] std::optional<GameOutcome> outcome() const {
        if (!understood_ || (wins_ && loses_)) return std::nullopt;
        if (draws_) return wins_ || loses_ ? std::nullopt : std::optional(GameOutcome::draw);
        if (subject_) return winFor(loses_ ? opponent(*subject_) : *subject_);
        return resigns_ ? std::optional(winFor(opponent(toMove_))) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Side> sideCalled(std::string_view word) const {
        const bool goats = isListed(word, goatsPlayer_);
        if (goats != isListed(word, tigersPlayer_)) return goats ? Side::goats : Side::tigers;
        if (isListed(word, goatWords)) return Side::goats;
        return isListed(word, tigerWords) ? std::optional(Side::tigers) : std::nullopt;
    }

    bool add(std::string_view word) {
        if (const auto side = sideCalled(word)) {
            single_ = word == "goat" || word == "tiger";
            return std::exchange(subject_, side).value_or(*side) == *side;
        }
        wins_ = wins_ || isListed(word, winWords);
        loses_ = loses_ || isListed(word, lossWords);
        draws_ = draws_ || isListed(word, drawWords);
        resigns_ = resigns_ || word.starts_with("resign");
        if (single_ && (word == "lost" || word == "trapped")) return false; // said of one piece
        return std::ranges::any_of(std::array{winWords, lossWords, drawWords, reasonLeads, linkWords},
                                   [&](std::string_view list) { return isListed(word, list); }) ||
               isListed(word, goatsPlayer_);
    }

    std::string goatsPlayer_;
    std::string tigersPlayer_;
    Side toMove_;
    std::optional<Side> subject_;
    bool understood_ = true;
    bool single_ = false;
    bool wins_ = false;
    bool loses_ = false;
    bool draws_ = false;
    bool resigns_ = false;
};

} // namespace

GameOutcome outcomeOf(Ending ending) {
    if (const auto side = winner(ending)) return winFor(*side);
    return ending == Ending::none ? GameOutcome::none : GameOutcome::draw;
}

std::string_view formatOutcome(GameOutcome outcome) {
    constexpr std::array<std::string_view, 4> scores{"*", "1-0", "0-1", "1/2-1/2"};
    return scores[static_cast<std::size_t>(outcome)];
}

std::optional<GameOutcome> takeOutcome(std::string_view& text) {
    std::string_view rest = text;
    if (takePrefix(rest, "*")) {
        if (!rest.empty() && (rest.front() == '*' || isAsciiLetter(rest.front()))) return std::nullopt; // emphasis
        text = rest;
        return GameOutcome::none;
    }
    const auto goats = takeHalfPoints(rest);
    if (!goats) return std::nullopt;
    rest = trim(rest);
    if (!takeDash(rest) && !takePrefix(rest, ":")) return std::nullopt;
    rest = trim(rest);
    if (takeHalfPoints(rest) != 2 - *goats) return std::nullopt;
    if (!rest.empty() && (isDigit(rest.front()) || isAsciiLetter(rest.front()) || isAnyOf(rest.front(), "/-:")))
        return std::nullopt;
    text = rest;
    return std::array{GameOutcome::tigers, GameOutcome::draw, GameOutcome::goats}[static_cast<std::size_t>(*goats)];
}

std::optional<GameOutcome> parseOutcome(std::string_view text) {
    const auto outcome = takeOutcome(text);
    return text.empty() ? outcome : std::nullopt;
}

std::optional<GameOutcome> readResult(std::string_view text, const ResultSetting& setting) {
    constexpr std::size_t longest = 256;
    text = trim(text);
    if (text.size() > longest) return std::nullopt;
    const std::string plain = toLower(withPlainMarks(text));
    if (text.empty() || isListed(plain, openWords) || plain == "in progress") return GameOutcome::none;
    if (isListed(plain, "= 0.5 0,5")) return GameOutcome::draw;
    if (isListed(plain, "+/- +:- +-")) return GameOutcome::goats; // by default, as tournaments write it
    if (isListed(plain, "-/+ -:+ -+")) return GameOutcome::tigers;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string_view rest = text.substr(at);
        if (at > 0 && !isAnyOf(text[at - 1], " ('\"")) continue;
        if (const auto score = takeOutcome(rest); score && (at == 0 || score != GameOutcome::none)) return score;
    }
    return Sentence(text,
                    {setting.goatsPlayer.substr(0, longest), setting.tigersPlayer.substr(0, longest), setting.toMove})
        .outcome();
}

bool speaksOfResult(std::string_view text) {
    constexpr std::size_t mostWordsWithAName = 3;
    const Sentence sentence(text, {});
    if (sentence.hasVerb() && sentence.outcome()) return true;
    const std::string plain = withoutPunctuation(text);
    const auto words = splitWords(plain);
    return words.size() > 1 && words.size() <= mostWordsWithAName && !isLowerCase(text.front()) &&
           std::ranges::none_of(text, isDigit) && isListed(words.back(), "won wins resigns resigned");
}

} // namespace bagh
