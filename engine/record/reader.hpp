#pragma once

#include "engine/record/lexer.hpp"
#include "engine/record/record.hpp"
#include "engine/record/rule_tags.hpp"

#include <functional>

namespace bagh {

/// One game of a file, or the reason why it cannot be read.
struct RecordEntry {
    std::size_t number = 0; ///< from 1
    Result<Record> record;  ///< an error starts with its line
    bool closed = false;    ///< its moves end in a result, so it was not cut short
};

/// Reads games a line at a time, holding only one: our records, XBoard's, and lists of moves in any notation.
///
/// A game ends at its result, or where the next one's tags, position or move number 1 begin. Bare lists have none of
/// these, so a line of them starts a new game if its moves fit the start better than they fit the game so far.
class RecordReader {
public:
    using Sink = std::function<void(RecordEntry)>;

    /// Whether a position or a bare list may go on in the next line.
    enum class Lists : std::uint8_t { wrapped, onePerLine };

    RecordReader(RecordDefaults defaults, Sink sink, Lists lists = Lists::wrapped)
        : rules_(std::move(defaults)), sink_(std::move(sink)), lists_(lists) {}

    void addLine(std::string_view line);

    /// Counts a line that could not be read, and spoils the game that it is in.
    void refuseLine(const Error& cause);

    /// Ends the game in hand, and hands it over. Any lines after this start a new one.
    void finish();

private:
    struct Draft {
        std::vector<Tag> tags;
        std::optional<Game> game;            ///< set up once the tags are over
        std::optional<Rules> rulesSoFar;     ///< nothing if they are unsound
        std::optional<std::size_t> tagsRead; ///< into `rulesSoFar`
        std::vector<std::string> comments;
        std::optional<Error> fault;
        bool pastTags = false;
        bool hasMoves = false;     ///< sound or not
        bool onlyPositions = true; ///< so that a position one move on continues it
        bool numbered = false;
        bool gapped = false; ///< has shown that its blank lines do not end it

        std::optional<std::int64_t> nextNumber; ///< written, and waiting for its move
        std::optional<std::int64_t> lastNumber;
        std::size_t lastNumberedPly = 0;

        [[nodiscard]] bool started() const { return !tags.empty() || pastTags || fault; }
    };

    /// What has come since the last move.
    enum class Gap : std::uint8_t { none, blank, prose };

    [[nodiscard]] std::optional<Rules> rulesInHand();
    [[nodiscard]] Notation notation() const;
    [[nodiscard]] bool takeProse(std::vector<Token>& tokens);
    [[nodiscard]] bool startsNewList(std::span<const Token> tokens);
    void add(const Token& token);
    void addTag(const Token& token);
    void addPosition(std::string_view text);
    void addMove(std::string_view text);
    void checkNumber(const Game& game);
    void setUp();
    void spoil(const Error& cause);
    void close(std::optional<GameOutcome> stated = std::nullopt);

    RecordLexer lexer_;
    RuleTagReader rules_;
    Sink sink_;
    Lists lists_;
    Draft draft_;
    std::size_t line_ = 0;
    std::size_t games_ = 0;
    Gap gap_ = Gap::none;
};

/// Every game of a text, or of a file's bytes.
[[nodiscard]] std::vector<RecordEntry> readRecords(std::string_view bytes, const RecordDefaults& defaults = {});

} // namespace bagh
