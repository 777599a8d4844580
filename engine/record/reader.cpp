#include "engine/record/reader.hpp"

#include "engine/game/ini.hpp"
#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

using Kind = Token::Kind;
using Weight = RecordDraft::Weight;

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
    draft_.moveToLine(++line_);
    // A power cut may leave zeros in place of the rest.
    const std::string text = withoutColours(line.substr(0, line.find_last_not_of('\0') + 1));
    if (sheet_ && sheet_->isInsideRow())
        addRow(text);
    else
        read(text);
    if (lists_ == Lists::onePerLine && draft_.hasMoves() && !draft_.isTagged() && !draft_.isNumbered()) closeAll();
    if (draft_.hasEnded()) {
        close();
        gap_ = {};
    }
}

void RecordReader::read(std::string_view text) {
    const bool continued = lexer_.isInside();
    std::vector<Token> scanned = lexer_.scan(text);
    const Board* const board = std::ranges::count(scanned, Kind::word, &Token::kind) > 0 ? boardInHand() : nullptr;
    commentOutRemarksAfterTags(scanned, board);
    std::span<const Token> tokens = scanned;
    for (; continued && !tokens.empty() && tokens.front().annotates(); tokens = tokens.subspan(1))
        draft_.add(tokens.front());

    const RecordLine line{.text = text,
                          .tokens = tokens,
                          .lists = lists_,
                          .board = board,
                          .sheet = sheet_ ? &*sheet_ : nullptr,
                          .continued = continued,
                          .afterBlank = gap_.blank,
                          .amidMoves = draft_.hasMoves() && !gap_.any(),
                          .tagged = draft_.isTagged(),
                          .inRecord = draft_.hasMoves() && (draft_.isTagged() || draft_.isNumbered())};
    const LineForm form = formOf(line);
    if (form != LineForm::items) lexer_ = {}; // a bracket in it opens nothing
    switch (form) {
    case LineForm::blank: addBlank(); break;
    case LineForm::ruler: gap_.prose = true; break;
    case LineForm::sheetHeader:
        if (draft_.isPastTags()) close();
        sheet_ = Sheet::fromHeader(text);
        gap_ = {};
        break;
    case LineForm::sheetRow:
        rowLine_ = line_;
        addRow(text);
        break;
    case LineForm::named: addNamed(splitName(line).value_or(NamedLine())); break;
    case LineForm::unclear:
        refuseAlone(
            error("{} has moves or a position among other words; put a colon before them, or a # before a remark",
                  quote(trim(text))));
        break;
    case LineForm::prose: addProse(continued ? text.substr(text.find_first_of("})") + 1) : text, tokens); break;
    case LineForm::items: addItems(tokens); break;
    }
}

void RecordReader::refuseLine(const Error& cause) {
    draft_.moveToLine(++line_);
    // Among bare lists, such a line is most likely a game of its own.
    if (!draft_.isTagged() && (gap_.any() || !draft_.isStarted()))
        refuseAlone(cause);
    else
        draft_.loseMoves(cause);
}

void RecordReader::finish() {
    if (sheet_ && sheet_->isInsideRow()) {
        line_ = rowLine_;
        refuseAlone(error("the row is cut short: a quoted cell never closes"));
    }
    sheet_.reset();
    if (preface_.ifUnused && (!draft_.isStarted() || preface_.trailsMoves)) draft_.spoil(*preface_.ifUnused);
    if (draft_.isStarted()) usePreface();
    closeAll();
}

const Board* RecordReader::boardInHand() {
    if (std::exchange(boardIsStale_, false)) {
        const auto rules = draft_.rules();
        board_ = rules ? rules->variant().board : nullptr;
    }
    return board_.get();
}

void RecordReader::addBlank() {
    gap_.blank = true;
    if (preface_.trailsMoves && preface_.ifUnused) {
        rules_.forgetHeadings();
        refuseAlone(Error(*preface_.ifUnused));
    }
}

void RecordReader::addRow(std::string_view text) {
    if (!sheet_) return;
    const auto tokens = sheet_->addLine(text);
    gap_ = {};
    if (tokens && tokens->empty()) return;
    if (draft_.isPastTags()) close();
    // Of what stands above a sheet, only the rules count for its rows.
    preface_ = {};
    usePreface();
    draft_.moveToLine(rowLine_);
    if (tokens)
        for (const Token& token : *tokens)
            draft_.add(token);
    else
        draft_.spoil(tokens.error());
    close();
}

void RecordReader::addNamed(const NamedLine& parts) {
    if (draft_.isPastTags()) close();
    gap_ = {.blank = true, .prose = true};
    const std::string_view name = parts.name.substr(0, parts.name.find_last_not_of(":=,|- ") + 1);
    addProse(name, RecordLexer().scan(name));
    addItems(lexer_.scan(parts.rest));
}

void RecordReader::addProse(std::string_view text, std::span<const Token> tokens) {
    if (!draft_.hasMoves() || gap_.any()) noteVariantIn(text);
    const bool inTitle = namesOpponents(tokens);
    const auto isItem = [](const Token& token) { return !token.annotates(); };
    for (const Token& token : tokens) {
        if (token.kind == Kind::heading) addHeading(token);
        if (token.kind == Kind::verdict) addResult(token, inTitle);
        if (token.kind != Kind::score || parseOutcome(token.text) == GameOutcome::none) continue;
        const bool endsLine = std::none_of(&token + 1, std::to_address(tokens.end()), isItem);
        addResult({endsLine && draft_.hasMoves() && !gap_.any() && !inTitle ? Kind::score : Kind::verdict, token.text},
                  inTitle);
    }
    const Token remark{Kind::comment, std::string(trim(text))};
    if (draft_.hasEnded())
        draft_.add(remark);
    else
        preface_.tokens.push_back(remark);
    gap_.prose = true;
}

void RecordReader::addItems(std::span<const Token> tokens) {
    for (; !tokens.empty() && tokens.front().kind == Kind::heading; tokens = tokens.subspan(1))
        add(tokens.front());
    if (startsNewList(tokens)) close();
    for (const Token& token : tokens)
        add(token);
}

void RecordReader::add(const Token& token) {
    const bool outsideGame = !draft_.isStarted() && !preface_.hasPlayers;
    if (token.kind == Kind::heading) {
        addHeading(token);
    } else if (token.kind == Kind::verdict || (token.kind == Kind::score && outsideGame)) {
        addResult({Kind::verdict, token.text}, false);
    } else if (token.annotates() || token.kind == Kind::dash) {
        draft_.add(token);
    } else if (token.kind != Kind::position || lists_ != Lists::wrapped || !draft_.goOnTo(token.text)) {
        if (beginsGame(token)) close();
        if (token.kind != Kind::number) usePreface();
        draft_.add(token);
    }
    if (token.kind == Kind::tag) boardIsStale_ = true;
    if (token.kind == Kind::tag || token.kind == Kind::word) {
        gap_ = {};
        sheet_.reset();
    }
}

bool RecordReader::beginsGame(const Token& token) const {
    if (draft_.hasEnded()) return token.kind != Kind::score;
    if (token.kind == Kind::position) return draft_.isPastTags();
    if (token.kind != Kind::tag)
        return draft_.hasMoves() && (token.isFirstNumber() || (token.isTigersFirstNumber() && draft_.tigersBegan()));
    return draft_.isPastTags() || draft_.startsWithTag(token.name) || (gap_.blank && draft_.hasTag(token.name));
}

void RecordReader::addHeading(const Token& token) {
    const Label::Role role = findLabel(token.name, token.text).value_or(Label()).role;
    if (role == Label::Role::result) {
        addResult(token, false);
        return;
    }
    if (role == Label::Role::start) {
        add({Kind::position, token.text});
        return;
    }
    if (role == Label::Role::rule) {
        preface_.trailsMoves =
            preface_.trailsMoves || (!gap_.blank && (draft_.hasMoves() || justEnded_) && !gap_.prose);
        preface_.ifUnused = error("no moves follow {}; a game's rules come straight before its moves",
                                  quote(fmt::format("{}: {}", token.name, token.text)));
        if (draft_.hasMoves()) close();
        rules_.addHeading({token.name, token.text});
        boardIsStale_ = true;
    }
    preface_.tokens.push_back(token);
    preface_.hasPlayers = preface_.hasPlayers || token.name == "White";
    gap_.prose = true;
}

/// A result that is not among the moves may be about the game before it or the game after it.
void RecordReader::addResult(const Token& token, bool inTitle) {
    const auto outcome = readResult(token.text);
    const bool isStatement = token.kind != Kind::verdict;
    // Where results head their games, or a title has come, it is about the next, unless it runs on from the moves.
    const bool mayLookBack = !inTitle && !resultAbove_ && !(gap_.blank && gap_.prose);
    const bool runsOn = !inTitle && !gap_.any() && token.kind != Kind::heading;
    if (draft_.hasMoves() && (mayLookBack || runsOn)) {
        if (isStatement) usePreface();
        draft_.addResult(token.text, isStatement ? Weight::statement : Weight::remark);
        gap_.prose = true;
        return;
    }
    if (outcome == GameOutcome::none) return;
    const Error stray = error("the result {} belongs to no game; put it in place of the * or the score after the moves",
                              quote(token.text));
    if (justEnded_ && mayLookBack) { // it may only say the last game's result again
        if (outcome == justEnded_ || (!outcome && justEnded_ != GameOutcome::none)) return;
        if (!gap_.any() && outcome) {
            refuseAlone(stray);
            return;
        }
    }
    preface_.tokens.push_back({isStatement ? Kind::heading : Kind::verdict, token.text, "Result"});
    preface_.hasResult = true;
    if (isStatement || justEnded_ == GameOutcome::none) preface_.ifUnused = stray;
    gap_.prose = true;
}

void RecordReader::noteVariantIn(std::string_view title) {
    const auto name = rules_.variantInTitle(title, lists_ == Lists::onePerLine);
    if (!name || draft_.hasTag("Variant") || rules_.hasNewHeading("Variant")) return;
    if (draft_.hasMoves()) close();
    rules_.addHeading({"Variant", *name});
    boardIsStale_ = true;
    titleVariant_ = name;
}

bool RecordReader::startsNewList(std::span<const Token> tokens) {
    const auto first = std::ranges::find_if(tokens, [](const Token& token) {
        return !token.annotates() && token.kind != Kind::dash && (token.kind != Kind::number || token.isDottedNumber());
    });
    if (first == tokens.end() || first->kind != Kind::word || draft_.awaitsNumberedMove()) return false;
    const bool numbered = draft_.isNumbered();
    const bool bare = !draft_.isTagged() && !numbered;
    if (!bare && std::ranges::any_of(tokens, &Token::isDottedNumber)) return false;
    const bool perLine = lists_ == Lists::onePerLine;
    if (perLine && bare) return true;
    if (!draft_.hasMoves()) return false;

    auto start = rules_.setUp({});
    const std::size_t asNew = start ? countPlayable(*start, tokens, rules_.notation()) : 0;
    Game* const game = draft_.soundGame();
    const std::size_t asMore = game != nullptr ? countPlayable(*game, tokens, draft_.notation()) : 0;
    // A heading in brackets passes for a tag, but only a record has these.
    const bool isRecord = draft_.hasTag("Event") || draft_.hasTag("White") || draft_.hasTag("Result");
    if (perLine && (numbered || !isRecord)) return asNew > 0 || asMore == 0;
    if (gap_.any() && !gapped_) {
        const bool isNew = bare ? asNew >= asMore : asNew > asMore && (game != nullptr || asNew >= pliesToProveNewGame);
        gapped_ = !isNew;
        return isNew;
    }
    if (!bare && !numbered) return false;
    return asNew > asMore && (asNew >= pliesToProveNewGame || (game != nullptr && game->isOver()));
}

void RecordReader::usePreface() {
    const Preface preface = std::exchange(preface_, {});
    if (!draft_.isStarted()) resultAbove_ = false;
    resultAbove_ = resultAbove_ || (preface.hasResult && !draft_.hasMoves());
    for (const Token& token : preface.tokens)
        draft_.add(token);
    rules_.endHeadings();
    justEnded_.reset();
}

void RecordReader::refuseAlone(const Error& cause) {
    close();
    preface_ = {};
    draft_.moveToLine(line_);
    draft_.loseMoves(cause);
    close();
}

void RecordReader::closeAll() {
    for (const Token& token : lexer_.finish())
        draft_.add(token);
    close();
}

void RecordReader::close() {
    if (!draft_.isStarted()) return;
    if (const auto name = std::exchange(titleVariant_, std::nullopt); name && !draft_.hasTag("Variant"))
        draft_.addCaveat(fmt::format("its title makes it a game of {}; a line 'Variant: NAME' says otherwise", *name));
    RecordEntry entry = draft_.finish();
    justEnded_ = entry.record ? std::optional(entry.record->outcome) : std::nullopt;
    draft_ = RecordDraft(rules_, ++games_ + 1);
    draft_.moveToLine(line_);
    boardIsStale_ = true;
    gapped_ = false;
    sink_(std::move(entry));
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
