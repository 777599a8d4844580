#pragma once

#include "engine/record/draft.hpp"
#include "engine/record/line_forms.hpp"

#include <functional>

namespace bagh {

/// Reads games a line at a time, holding only one: PGN, lists of moves in any notation, and tournament sheets.
///
/// The lexer cuts a line into tokens, the table of forms says what kind of line it is, and a draft turns tokens into a
/// record. What is left to this class is to say which game each token belongs to.
///
/// A game ends at its result, or where the next one's tags, rules, position or move number 1 begin. Bare lists have
/// none of these, so a line of them starts a new game if its moves fit the start better than they fit the game so far.
class RecordReader {
public:
    using Sink = std::function<void(RecordEntry)>;

    RecordReader(RecordDefaults defaults, Sink sink, Lists lists = Lists::wrapped)
        : rules_(std::move(defaults)), sink_(std::move(sink)), lists_(lists) {}
    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;

    void addLine(std::string_view line);

    /// Counts a line that could not be read, and spoils the game that it is in.
    void refuseLine(const Error& cause);

    /// Ends the input, and hands over the game in hand.
    void finish();

private:
    /// What has come since the last move or tag.
    struct Gap {
        bool blank = false;
        bool prose = false;

        [[nodiscard]] bool any() const { return blank || prose; }
    };

    /// Headings and titles, which go to the game that the next move is in.
    struct Preface {
        std::vector<Token> tokens;
        bool hasPlayers = false;
        bool hasResult = false;
        std::optional<Error> ifUnused; ///< it states something that would be lost with no game
        bool trailsMoves = false;      ///< its rules came straight after a game
    };

    void read(std::string_view text);
    [[nodiscard]] const Board* boardInHand();
    void addBlank();
    void addRow(std::string_view text);
    void addNamed(const NamedLine& parts);
    void addProse(std::string_view text, std::span<const Token> tokens);
    void addItems(std::span<const Token> tokens);
    void add(const Token& token);
    [[nodiscard]] bool beginsGame(const Token& token) const;
    void addHeading(const Token& token);
    void addResult(const Token& token, bool inTitle);
    void noteVariantIn(std::string_view title);
    [[nodiscard]] bool startsNewList(std::span<const Token> tokens);
    void usePreface();
    void refuseAlone(const Error& cause);
    void closeAll();
    void close();

    RecordLexer lexer_;
    RuleTagReader rules_;
    Sink sink_;
    Lists lists_;
    std::size_t line_ = 0;
    std::size_t games_ = 0;

    RecordDraft draft_{rules_, 1};
    std::shared_ptr<const Board> board_; ///< of the draft, as far as its tags go; null if they are unsound
    bool boardIsStale_ = true;
    std::optional<std::string> titleVariant_; ///< which the draft's title named
    bool gapped_ = false;                     ///< the draft has shown that its blank lines do not end it
    bool resultAbove_ = false;                ///< of the draft, or of the last game while there is no draft
    Gap gap_;
    Preface preface_;
    std::optional<GameOutcome> justEnded_; ///< the last game's outcome, until anything else is said

    std::optional<Sheet> sheet_;
    std::size_t rowLine_ = 0;
};

/// Every game of a text, or of a file's bytes.
[[nodiscard]] std::vector<RecordEntry> readRecords(std::string_view bytes, const RecordDefaults& defaults = {});

} // namespace bagh
