#include "engine/record/reader.hpp"

#include "engine/game/ini.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

using Kind = Token::Kind;

constexpr std::size_t maxTags = 256;

/// With no gap before it, a line needs this many sound moves to count as a new game and not as a mistake.
constexpr std::size_t pliesToProveNewGame = 3;

bool isDottedNumber(const Token& token) {
    return token.kind == Kind::number && !isDigit(token.text.back());
}

/// Words after a tag on its line are a remark, unless something among them is a move, its number or a result.
void dropRemarkAfterTag(std::vector<Token>& tokens) {
    auto start = tokens.end();
    while (start != tokens.begin() && start[-1].kind == Kind::word && !looksLikeMove(start[-1].text))
        --start;
    if (start != tokens.begin() && start[-1].kind == Kind::tag) tokens.erase(start, tokens.end());
}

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
    if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
    const bool wasInside = lexer_.isInside();
    std::vector<Token> tokens = lexer_.scan(line);
    dropRemarkAfterTag(tokens);
    const bool blank = !wasInside && trim(line).empty();
    const bool prose = isProse(tokens);
    if (prose && !wasInside) lexer_ = {};
    afterGap_ = afterGap_ || blank || prose;
    if (prose) return;

    if (startsNewList(tokens)) close();
    for (const Token& token : tokens)
        add(token);
}

void RecordReader::refuseLine(const Error& cause) {
    ++line_;
    // Among bare lists, such a line is most likely a game of its own.
    const bool alone = draft_.tags.empty() && (afterGap_ || !draft_.started());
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

/// A title, or a remark with no marks around it.
bool RecordReader::isProse(std::span<const Token> tokens) const {
    std::size_t words = 0;
    std::size_t moves = 0;
    for (const Token& token : tokens) {
        if (token.kind == Kind::tag || token.kind == Kind::position || token.kind == Kind::fault) return false;
        if (token.kind != Kind::word) continue;
        if (looksLikeMove(token.text) && ++moves == 1 && words == 0) return false;
        ++words;
    }
    if (words == 0 || 2 * moves > words) return false;
    const bool amidMoves = draft_.hasMoves && !afterGap_;
    const bool mistyped = tokens.size() == 1 || isDottedNumber(tokens.front()) || tokens.back().kind == Kind::result;
    const bool numberedMoves = isDottedNumber(tokens.front()) && (moves > 0 || !draft_.tags.empty());
    return !numberedMoves && (!amidMoves || !mistyped);
}

bool RecordReader::startsNewList(std::span<const Token> tokens) {
    const auto first = std::ranges::find_if(tokens, [](const Token& token) {
        return token.kind != Kind::comment && (token.kind != Kind::number || isDottedNumber(token));
    });
    if (first == tokens.end() || first->kind != Kind::word) return false;
    if (!draft_.hasMoves || !draft_.tags.empty() || draft_.numbered) return false;

    auto start = rules_.setUp({});
    const std::size_t asNew = start ? countPlayable(*start, tokens, rules_.notation()) : 0;
    const bool sound = draft_.game && !draft_.fault;
    const std::size_t asMore = sound ? countPlayable(*draft_.game, tokens, rules_.notation()) : 0;
    if (afterGap_ && !draft_.gapped) {
        draft_.gapped = asMore > asNew;
        return !draft_.gapped;
    }
    return asNew > asMore && (asNew >= pliesToProveNewGame || (sound && draft_.game->isOver()));
}

void RecordReader::add(const Token& token) {
    switch (token.kind) {
    case Kind::tag: addTag(token); break;
    case Kind::position: addPosition(token.text); break;
    case Kind::word: addMove(token.text); break;
    case Kind::number:
        if (draft_.hasMoves && (token.text == "1." || token.text == "1)" || token.text == "1:")) close();
        draft_.numbered = draft_.numbered || isDottedNumber(token);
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
    if (draft_.game && draft_.onlyPositions && !draft_.fault) {
        Game& game = *draft_.game;
        const auto next = readPosition(game.rules(), text, rules_.notation());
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
    draft_.onlyPositions = afterGap_ = false;
    if (!draft_.game || draft_.fault) return;
    // Our own records say what they are, whatever notation was asked for.
    const Notation notation = findTag(draft_.tags, "BaghFormat") ? Notation::automatic : rules_.notation();
    const auto move = readMove(*draft_.game, text, notation);
    if (move)
        draft_.game->play(*move);
    else
        spoil(error("{} (ply {})", move.error().message, draft_.game->moves().size() + 1));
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

std::vector<RecordEntry> readRecords(std::string_view text, const RecordDefaults& defaults) {
    std::vector<RecordEntry> entries;
    RecordReader reader(defaults, [&](RecordEntry entry) { entries.push_back(std::move(entry)); });
    for (const std::string_view line : splitLines(text))
        reader.addLine(line);
    reader.finish();
    return entries;
}

} // namespace bagh
