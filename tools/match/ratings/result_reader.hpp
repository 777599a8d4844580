#pragma once

#include "engine/record/reader.hpp"
#include "engine/support/line_reader.hpp"
#include "tools/match/ratings/results.hpp"

namespace bagh {

struct GameResult {
    Meeting meeting; ///< a name that is not known is empty
    GameOutcome outcome = GameOutcome::none;
};

/// Reads who played each game of a file, and who won.
///
/// Playing the moves through takes most of a reader's time. So unless it is to `replay` them, it takes a game of
/// regular PGN at its word: tags for both players and the result, and then moves that end in the same result.
class ResultReader {
public:
    /// Takes a game's number, from 1, and its result or the reason why it cannot be read.
    using Sink = std::function<void(std::size_t, const Result<GameResult>&)>;

    ResultReader(const RecordDefaults& defaults, bool replay, Sink sink);

    void addLine(InputLine line);
    void finish();

private:
    /// The lines of what has so far been regular PGN.
    struct Candidate {
        std::vector<std::string> lines;
        std::vector<Tag> tags; ///< of its first lines
        bool hasMoves = false;
        bool inComment = false;
    };

    void widenSheet(InputLine& line);
    [[nodiscard]] bool extend(std::string_view line);
    void conclude(GameOutcome outcome);
    [[nodiscard]] const Result<std::string>& titleOf(std::span<const Tag> tags);
    void passOn();
    void report(const RecordEntry& entry);

    bool replay_;
    Sink sink_;
    std::size_t games_ = 0;
    Candidate candidate_;
    std::optional<char> separator_; ///< of the sheet in hand, if it has no column of moves

    RuleTagReader rules_;
    std::map<std::string, Result<std::string>> titles_; ///< by the tags that state the rules

    RecordReader reader_;
    std::size_t unseenLines_ = 0; ///< that `reader_` has yet to count
    bool readerUsed_ = false;     ///< so a heading may have set rules
    bool readerIdle_ = true;      ///< it holds no part of a game
};

} // namespace bagh
