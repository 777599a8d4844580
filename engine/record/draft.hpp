#pragma once

#include "engine/record/rule_tags.hpp"
#include "engine/record/tree_builder.hpp"

namespace bagh {

/// One game of a file, or the reason why it cannot be read.
struct RecordEntry {
    std::size_t number = 0;           ///< from 1
    Result<Record> record;            ///< an error starts with its line
    bool closed = false;              ///< its moves end in a result, so it was not cut short
    std::vector<std::string> caveats; ///< what its reader should be told of how it was read
};

/// The game that is being read. It keeps its first fault, and is told nothing of where games begin and end.
class RecordDraft {
public:
    /// How sure it is that a text gives this game's result.
    enum class Weight : std::uint8_t { remark, statement };

    RecordDraft(RuleTagReader& rules, std::size_t number) : rules_(&rules), number_(number) {}

    /// The line that any fault is put down to.
    void moveToLine(std::size_t line) { line_ = line; }

    void add(const Token& token);
    void addResult(std::string_view text, Weight weight);
    void addCaveat(std::string text) { caveats_.push_back(std::move(text)); }
    void spoil(const Error& cause);

    /// Counts moves that could not even be looked at.
    void loseMoves(const Error& cause);

    /// In a list of positions, plays the move that leads to the next. Returns whether there is one.
    [[nodiscard]] bool goOnTo(std::string_view position);

    [[nodiscard]] RecordEntry finish();

    [[nodiscard]] bool isStarted() const { return !tags_.empty() || isPastTags() || fault_; }
    [[nodiscard]] bool isPastTags() const { return hasMoves_ || start_; }
    [[nodiscard]] bool hasMoves() const { return hasMoves_; }          ///< sound or not
    [[nodiscard]] bool isTagged() const { return !firstTag_.empty(); } ///< in brackets
    [[nodiscard]] bool isNumbered() const { return numbered_; }
    [[nodiscard]] bool awaitsNumberedMove() const { return nextNumber_.has_value(); }
    [[nodiscard]] bool hasEnded() const { return ended_; }
    [[nodiscard]] bool tigersBegan() const { return game_ && game_->positions().front().side == Side::tigers; }
    [[nodiscard]] bool startsWithTag(std::string_view name) const;
    [[nodiscard]] bool hasTag(std::string_view name) const { return findTag(tags_, name).has_value(); }
    [[nodiscard]] Notation notation() const;

    /// Null before the first move, and after a fault.
    [[nodiscard]] Game* soundGame() { return game_ && !fault_ ? &*game_ : nullptr; }

    /// By the tags so far; nothing if they are unsound.
    [[nodiscard]] std::optional<Rules> rules();

private:
    struct Statement {
        std::string text;
        Weight weight;
        bool afterMoves;
    };

    void addTag(Tag tag, bool bracketed);
    void addMove(std::string_view text);
    void checkNumber(const Game& game);
    void setUp();
    [[nodiscard]] Result<GameOutcome> statedOutcome(const Game& game, Weight weight);
    [[nodiscard]] Result<GameOutcome> settleOutcome(const Game& game);

    RuleTagReader* rules_;
    std::size_t number_;
    std::size_t line_ = 0;
    std::optional<Error> fault_;
    std::vector<std::string> caveats_;

    std::vector<Tag> tags_;
    std::string firstTag_;
    std::vector<Statement> results_;
    std::optional<std::string> start_; ///< from a line of its own
    std::size_t startLine_ = 0;
    std::optional<Game> game_; ///< set up once the rules can no longer change
    TreeBuilder tree_;
    bool hasMoves_ = false;
    bool ended_ = false;

    bool numbered_ = false;
    std::optional<std::int64_t> nextNumber_; ///< written, and waiting for its move
    std::optional<std::int64_t> lastNumber_;
    std::size_t lastNumberedPly_ = 0;
};

} // namespace bagh
