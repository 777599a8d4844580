#include "engine/record/reader.hpp"

#include "engine/game/ini.hpp"
#include "engine/record/prose.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

using Kind = Token::Kind;

constexpr std::size_t maxTags = 256;
constexpr std::int64_t maxNumber = 1'000'000'000;

/// With no gap before it, a line needs this many sound moves to count as a new game and not as a mistake.
constexpr std::size_t pliesToProveNewGame = 3;

/// How many of a line's moves can be played on in `game`, which is left as it was.
std::size_t countPlayable(Game& game, std::span<const Token> tokens, Notation notation) {
    std::size_t count = 0;
    for (const Token& token : tokens) {
        if (token.kind != Kind::word) continue;
        const auto move = readMove(game, token.text, notation);
        if (!move) break;
        game.play(*move);
        ++count;
    }
    for (std::size_t i = 0; i < count; ++i)
        game.undo();
    return count;
}

} // namespace

void RecordReader::addLine(std::string_view line) {
    ++line_;
    const bool wasInside = lexer_.isInside();
    std::vector<Token> tokens = lexer_.scan(line);
    if (!wasInside && trim(line).empty()) gap_ = std::max(gap_, Gap::blank);
    if (takeProse(tokens)) {
        if (!wasInside) lexer_ = {};
        gap_ = Gap::prose;
        return;
    }
    if (startsNewList(tokens)) close();
    for (const Token& token : tokens)
        add(token);
    if (lists_ == Lists::onePerLine && draft_.hasMoves && draft_.tags.empty() && !draft_.numbered) finish();
}

void RecordReader::refuseLine(const Error& cause) {
    ++line_;
    // Among bare lists, such a line is most likely a game of its own.
    const bool alone = draft_.tags.empty() && (gap_ != Gap::none || !draft_.started());
    if (alone) close();
    spoil(cause);
    draft_.pastTags = draft_.hasMoves = true;
    if (alone) close();
}

void RecordReader::finish() {
    for (const Token& token : lexer_.finish())
        add(token);
    close();
}

std::optional<Rules> RecordReader::rulesInHand() {
    if (draft_.game) return draft_.game->rules();
    if (std::exchange(draft_.tagsRead, draft_.tags.size()) != draft_.tags.size()) {
        const auto start = rules_.setUp(draft_.tags);
        draft_.rulesSoFar = start ? std::optional(start->rules()) : std::nullopt;
    }
    return draft_.rulesSoFar;
}

/// Our own records say what they are, whatever notation was asked for.
Notation RecordReader::notation() const {
    return findTag(draft_.tags, "BaghFormat") ? Notation::automatic : rules_.notation();
}

/// Takes the remarks out of a line, and returns whether it is all prose. Prose may still give the game's result.
bool RecordReader::takeProse(std::vector<Token>& tokens) {
    const bool hasWords = std::ranges::count(tokens, Kind::word, &Token::kind) > 0;
    const std::optional<Rules> rules = hasWords ? rulesInHand() : std::nullopt;
    const Board* const board = rules ? &rules->board() : nullptr;
    dropRemarksAfterTags(tokens, board);

    const bool amidMoves = draft_.hasMoves && gap_ == Gap::none;
    const bool labelled = dropResultLabel(tokens);
    const bool prose =
        (labelled && tokens.size() == 1) || isProse(tokens, {board, amidMoves && !labelled, !draft_.tags.empty()});
    const bool endsGame = amidMoves || (labelled && draft_.hasMoves && gap_ == Gap::blank);
    if (!prose) return false;
    const Token& end = tokens.front().kind == Kind::result ? tokens.front() : tokens.back();
    if (endsGame && end.kind == Kind::result) add(end);
    return true;
}

bool RecordReader::startsNewList(std::span<const Token> tokens) {
    const auto first = std::ranges::find_if(tokens, [](const Token& token) {
        return token.kind != Kind::comment && (token.kind != Kind::number || token.isDottedNumber());
    });
    if (first == tokens.end() || first->kind != Kind::word || draft_.nextNumber) return false;
    const bool bare = draft_.tags.empty() && !draft_.numbered;
    if (!bare && std::ranges::any_of(tokens, &Token::isDottedNumber)) return false;
    const bool perLine = lists_ == Lists::onePerLine;
    if (perLine && bare) return true;
    if (!draft_.hasMoves) return false;

    auto start = rules_.setUp({});
    const std::size_t asNew = start ? countPlayable(*start, tokens, rules_.notation()) : 0;
    const bool sound = draft_.game && !draft_.fault;
    const std::size_t asMore = sound ? countPlayable(*draft_.game, tokens, notation()) : 0;
    // A heading in brackets passes for a tag, but only a record has these.
    const bool isRecord =
        findTag(draft_.tags, "Event") || findTag(draft_.tags, "White") || findTag(draft_.tags, "Result");
    if (perLine && (draft_.numbered || !isRecord)) return asNew > 0 || asMore == 0;
    if (gap_ != Gap::none && !draft_.gapped) {
        const bool isNew = bare ? asNew >= asMore : asNew > asMore && (sound || asNew >= pliesToProveNewGame);
        draft_.gapped = !isNew;
        return isNew;
    }
    if (!bare && !draft_.numbered) return false;
    return asNew > asMore && (asNew >= pliesToProveNewGame || (sound && draft_.game->isOver()));
}

void RecordReader::add(const Token& token) {
    switch (token.kind) {
    case Kind::tag: addTag(token); break;
    case Kind::position: addPosition(token.text); break;
    case Kind::word: addMove(token.text); break;
    case Kind::number:
        if (draft_.hasMoves && (token.text == "1." || token.text == "1)" || token.text == "1:")) close();
        if (token.isDottedNumber()) {
            const auto number = parseInteger(token.text.substr(0, token.text.find_first_of(".):")), "", 0, maxNumber);
            draft_.nextNumber = number ? *number : maxNumber;
            draft_.numbered = true;
        }
        break;
    case Kind::result:
        if (draft_.started()) close(parseOutcome(token.text));
        break;
    case Kind::comment:
        if (draft_.game && !draft_.fault && !draft_.game->moves().empty()) {
            draft_.comments.resize(draft_.game->moves().size());
            if (draft_.comments.back().empty()) draft_.comments.back() = token.text;
        }
        break;
    case Kind::fault: spoil({token.text}); break;
    }
}

void RecordReader::addTag(const Token& token) {
    if (draft_.pastTags || findTag(draft_.tags, token.name)) close();
    if (draft_.tags.size() < maxTags)
        draft_.tags.push_back({token.name, token.text});
    else
        spoil(error("a game may have at most {} tags", maxTags));
}

void RecordReader::addPosition(std::string_view text) {
    if (draft_.game && draft_.onlyPositions && !draft_.fault && lists_ == Lists::wrapped) {
        Game& game = *draft_.game;
        const auto next = readPosition(game.rules(), text);
        if (next && *next == game.position()) return;
        for (const Move move : game.legalMoves()) {
            if (!next || game.position().after(move) != *next) continue;
            game.play(move);
            return;
        }
    }
    if (draft_.pastTags) close();
    setUp();
    if (!draft_.game) return;
    auto game = readGame(draft_.game->rules(), text, rules_.notation());
    if (game)
        draft_.game = std::move(*game);
    else
        spoil(game.error());
}

void RecordReader::addMove(std::string_view text) {
    setUp();
    draft_.hasMoves = true;
    draft_.onlyPositions = false;
    gap_ = Gap::none;
    if (draft_.game) checkNumber(*draft_.game);
    draft_.nextNumber.reset();
    if (!draft_.game || draft_.fault) return;
    const auto move = readMove(*draft_.game, text, notation());
    if (move)
        draft_.game->play(*move);
    else
        spoil(error("{} (ply {})", move.error().message, draft_.game->moves().size() + 1));
}

/// Numbers may be left out, or count single plies. One that runs ahead of the moves shows that some are lost.
void RecordReader::checkNumber(const Game& game) {
    if (!draft_.nextNumber) return;
    const std::int64_t number = *draft_.nextNumber;
    const std::size_t ply = game.moves().size();
    const bool numbersTheGame = ply == 0 && std::cmp_equal(number, games_ + 1);
    if (numbersTheGame && number > 1) return;
    const auto turns = static_cast<std::int64_t>((ply - draft_.lastNumberedPly + 1) / 2);
    const bool fromStart = game.positions().front() == game.rules().start();
    if ((draft_.lastNumber || fromStart) && number > draft_.lastNumber.value_or(1) + turns)
        spoil(error("moves are missing before move {} (ply {})", number, ply + 1));
    draft_.lastNumber = number;
    draft_.lastNumberedPly = ply;
}

void RecordReader::setUp() {
    if (std::exchange(draft_.pastTags, true) || draft_.fault) return;
    auto game = rules_.setUp(draft_.tags);
    if (game)
        draft_.game = std::move(*game);
    else
        spoil(game.error());
}

void RecordReader::spoil(const Error& cause) {
    if (!draft_.fault) draft_.fault = errorAtLine(line_, cause);
}

void RecordReader::close(std::optional<GameOutcome> stated) {
    if (!draft_.started()) return;
    setUp();
    Draft draft = std::exchange(draft_, {});
    if (draft.fault || !draft.game) {
        sink_({++games_, draft.fault.value_or(Error()), stated.has_value()});
        return;
    }
    GameOutcome outcome = outcomeOf(draft.game->ending());
    if (outcome == GameOutcome::none) outcome = stated.value_or(GameOutcome::none);
    if (outcome == GameOutcome::none)
        outcome = parseOutcome(trim(findTag(draft.tags, "Result").value_or(""))).value_or(GameOutcome::none);
    std::erase_if(draft.tags, [](const Tag& tag) { return isDerivedTag(tag.name); });
    sink_({++games_, Record{std::move(*draft.game), outcome, std::move(draft.tags), std::move(draft.comments)},
           stated.has_value()});
}

std::vector<RecordEntry> readRecords(std::string_view bytes, const RecordDefaults& defaults) {
    const std::string text = decodeText(bytes);
    std::vector<RecordEntry> entries;
    RecordReader reader(defaults, [&](RecordEntry entry) { entries.push_back(std::move(entry)); });
    for (const std::string_view line : splitLines(text))
        reader.addLine(line);
    reader.finish();
    return entries;
}

} // namespace bagh
