#include "engine/record/draft.hpp"

#include "engine/game/ini.hpp"
#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

constexpr std::int64_t maxNumber = 1'000'000'000;

Error unknownResult(std::string_view text) {
    return error("the result {} is not understood; write 1-0 if the goats won, 0-1 if the tigers did, 1/2-1/2 or *",
                 quote(text))
        .because({"result"});
}

bool looksLikeScore(std::string_view word) {
    return word.size() > 2 && isDigit(word.front()) && isDigit(word.back()) &&
           word.find_first_of("-/") != std::string_view::npos && std::ranges::none_of(word, isAsciiLetter);
}

} // namespace

void RecordDraft::add(const Token& token) {
    using enum Token::Kind;
    switch (token.kind) {
    case tag:
    case heading: addTag({token.name, token.text}, token.kind == tag); break;
    case position:
        if (isPastTags()) spoil(error("the position {} should come before the moves", quote(token.text)));
        start_ = token.text;
        startLine_ = line_;
        break;
    case number:
        if (!token.isDottedNumber()) break;
        if (const auto written = parseInteger(leading(token.text, isDigit), "", 0, maxNumber))
            nextNumber_ = *written;
        else
            nextNumber_ = maxNumber;
        numbered_ = true;
        break;
    case word: addMove(token.text); break;
    case dash: break;
    case score:
        addResult(token.text, Weight::statement);
        ended_ = true;
        break;
    case verdict: addResult(token.text, Weight::remark); break;
    case fault: spoil({token.text}); break;
    default: tree_.add(token, soundGame(), notation());
    }
}

void RecordDraft::addResult(std::string_view text, Weight weight) {
    if (results_.size() < maxTags) results_.push_back({std::string(text), weight, hasMoves_});
    ended_ = ended_ || (hasMoves_ && weight == Weight::statement);
}

void RecordDraft::spoil(const Error& cause) {
    if (!fault_) fault_ = errorAtLine(line_, cause);
}

void RecordDraft::loseMoves(const Error& cause) {
    spoil(cause);
    hasMoves_ = true;
}

bool RecordDraft::startsWithTag(std::string_view name) const {
    return equalsIgnoreCase(firstTag_, name);
}

/// Our own records say what they are, whatever notation was asked for.
Notation RecordDraft::notation() const {
    return hasTag("BaghFormat") ? Notation::automatic : rules_->notation();
}

std::optional<Rules> RecordDraft::rules() {
    if (game_) return game_->rules();
    const auto rules = rules_->read(tags_);
    return rules ? std::optional(*rules) : std::nullopt;
}

void RecordDraft::addTag(Tag tag, bool bracketed) {
    using enum Label::Role;
    if (bracketed && firstTag_.empty()) firstTag_ = tag.name;
    const Label label = findLabel(tag.name, tag.value).value_or(Label());
    const bool binding = label.role == rule || label.role == start;
    if (label.role == result) addResult(tag.value, Weight::statement);
    if (binding) tag.name = label.tag;
    if (label.tag == "Black" && equalsIgnoreCase(tag.name, "Tigers")) tag.name = "TigersPlayer";

    const auto earlier = findTag(tags_, tag.name);
    if (earlier && equalsIgnoreCase(trim(*earlier), trim(tag.value))) return;
    if (earlier && binding)
        spoil(error("{} is given twice, as {} and as {}", tag.name, quote(*earlier), quote(tag.value))
                  .because({"tag", excerpt(tag.name)}));
    else if (binding && game_)
        spoil(error("{} should come before the moves", tag.name).because({"tag", excerpt(tag.name)}));
    else if (earlier)
        add({Token::Kind::comment, fmt::format("{}: {}", tag.name, tag.value)});
    else if (tags_.size() < maxTags)
        tags_.push_back(std::move(tag));
    else
        spoil(error("a game may have at most {} tags", maxTags));
}

void RecordDraft::addMove(std::string_view text) {
    if (ended_)
        spoil(error("the move {} follows the game's result", quote(text)).because({"late_move", excerpt(text)}));
    setUp();
    // The game goes on, so what looked like its result was a remark.
    while (!results_.empty() && results_.back().afterMoves) {
        add({Token::Kind::comment, results_.back().text});
        results_.pop_back();
    }
    hasMoves_ = true;
    if (game_) checkNumber(*game_);
    nextNumber_.reset();
    Game* const game = soundGame();
    if (game == nullptr) return;
    if (const auto move = readMove(*game, text, notation()))
        game->play(*move);
    else if (looksLikeScore(text))
        spoil(unknownResult(text));
    else
        spoil(error("{} (ply {})", move.error().message, game->moves().size() + 1).because({"move", excerpt(text)}));
}

/// Numbers may be left out, or count single plies. One that runs ahead of the moves shows that some are lost.
void RecordDraft::checkNumber(const Game& game) {
    if (!nextNumber_) return;
    const std::int64_t number = *nextNumber_;
    const std::size_t ply = game.moves().size();
    const bool numbersTheGame = ply == 0 && std::cmp_equal(number, number_);
    if (numbersTheGame && number > 1) return;
    const auto turns = static_cast<std::int64_t>((ply - lastNumberedPly_ + 1) / 2);
    const bool fromStart = game.positions().front() == game.rules().start();
    if ((lastNumber_ || fromStart) && number > lastNumber_.value_or(1) + turns)
        spoil(error("moves are missing before move {} (ply {})", number, ply + 1)
                  .because({"gap", std::to_string(number)}));
    lastNumber_ = number;
    lastNumberedPly_ = ply;
}

bool RecordDraft::goOnTo(std::string_view position) {
    if (!start_ || hasMoves_) return false;
    setUp();
    Game* const game = soundGame();
    if (game == nullptr) return false;
    const auto next = readPosition(game->rules(), position);
    if (!next) return false;
    for (const Move move : game->legalMoves()) {
        if (game->position().after(move) != *next) continue;
        game->play(move);
        break;
    }
    return game->position() == *next;
}

void RecordDraft::setUp() {
    if (game_ || fault_) return;
    auto game = rules_->setUp(tags_, start_);
    if (game)
        game_ = std::move(*game);
    else
        fault_ = errorAtLine(start_ ? startLine_ : line_, game.error());
}

/// What the texts of one weight agree on. One that is not understood matters only if no other is.
Result<GameOutcome> RecordDraft::statedOutcome(const Game& game, Weight weight) {
    const ResultSetting setting{findTag(tags_, "White").value_or(""), findTag(tags_, "Black").value_or(""),
                                game.position().side};
    GameOutcome agreed = GameOutcome::none;
    std::optional<Error> unknown;
    for (const Statement& result : results_) {
        if (result.weight != weight) continue;
        const auto outcome = readResult(result.text, setting);
        if (!outcome) unknown = unknownResult(result.text);
        if (!outcome || outcome == GameOutcome::none) continue;
        if (agreed != GameOutcome::none && agreed != outcome)
            return error("the result is given both as {} and as {}", formatOutcome(agreed), formatOutcome(*outcome))
                .because({"result"});
        agreed = *outcome;
    }
    if (unknown && agreed == GameOutcome::none && !game.isOver()) return *unknown;
    return agreed;
}

/// The rules come first, then what the record states, and then its remarks.
Result<GameOutcome> RecordDraft::settleOutcome(const Game& game) {
    const auto stated = statedOutcome(game, Weight::statement);
    if (!stated) return stated.error();
    const auto remarked = statedOutcome(game, Weight::remark);
    if (!remarked && *stated == GameOutcome::none) addCaveat(remarked.error().message);

    GameOutcome outcome = outcomeOf(game.ending());
    for (const GameOutcome said : {*stated, remarked ? *remarked : GameOutcome::none}) {
        if (outcome == GameOutcome::none) outcome = said;
        if (said != GameOutcome::none && said != outcome)
            addCaveat(fmt::format("its result is {} ({}), though it also says {}", formatOutcome(outcome),
                                  game.isOver() ? reasonText(game.ending()) : "as stated", formatOutcome(said)));
    }
    return outcome;
}

RecordEntry RecordDraft::finish() {
    setUp();
    if (!game_ || fault_) return {number_, fault_.value_or(Error()), ended_};
    Game& game = *game_;
    std::vector<Note> notes = tree_.finish(game);
    const auto outcome = settleOutcome(game);
    if (!outcome) return {number_, errorAtLine(line_, outcome.error()), ended_};

    const bool ours = hasTag("BaghFormat");
    const bool inFormat1 = statesFormat1(tags_);
    for (const Tag& tag : tags_)
        if (isDerivedTag(tag, false) && !isDerivedTag(tag, inFormat1))
            addCaveat(fmt::format("its tag {} is no rule, as it would be with [BaghFormat \"2\"]", tag.name));
    std::erase_if(tags_, [&](const Tag& tag) {
        return isDerivedTag(tag, inFormat1) || (ours && findTag(rosterTags(), tag.name) == tag.value);
    });
    return {number_, Record{std::move(game), *outcome, std::move(tags_), std::move(notes)}, ended_,
            std::move(caveats_)};
}

} // namespace bagh
