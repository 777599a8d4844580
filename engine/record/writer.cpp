// Records as PGN's export format has them.
#include "engine/game/notation.hpp"
#include "engine/record/record.hpp"
#include "engine/record/rule_tags.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <limits>

namespace bagh {
namespace {

constexpr std::size_t lineWidth = 79;

std::string printable(std::string_view text) {
    return excerpt(text, std::numeric_limits<std::size_t>::max());
}

std::string formatTag(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char c : printable(value)) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string formatTags(const Record& record) {
    std::string text;
    for (const auto& [name, unknown] : rosterTags())
        text += formatTag(name, record.tag(name).value_or(unknown));
    text += formatTag("Result", formatOutcome(record.outcome));
    const std::vector<Tag> rules = ruleTags(record.game.rules(), record.game.positions().front());
    // A description may have the name of a rule, as [First "Sita"] has.
    for (const auto& [name, value] : record.tags)
        if (!findTag(rosterTags(), name)) text += formatTag(findTag(rules, name) ? name + "Note" : name, value);
    for (const auto& [name, value] : rules)
        text += formatTag(name, value);
    return text;
}

/// The moves and notes of a game, in pieces between which a line may break.
class MoveText {
public:
    explicit MoveText(const Record& record) : game_(record.game) {
        addLine(game_.moves(), record.notes, 0);
        pieces_.emplace_back(formatOutcome(record.outcome));
    }

    [[nodiscard]] std::string wrapped() const {
        std::string text;
        std::size_t column = lineWidth;
        for (const std::string& piece : pieces_) {
            const bool wraps = column + 1 + piece.size() > lineWidth;
            text.append(wraps ? "\n" : " ").append(piece);
            column = (wraps ? 0 : column + 1) + piece.size();
        }
        return text;
    }

private:
    void addLine(std::span<const Move> moves, std::span<const Note> notes, std::size_t firstPly) {
        for (std::size_t played = 0;; ++played) {
            bool interrupted = played == 0;
            for (; !notes.empty() && notes.front().after <= played; notes = notes.subspan(1)) {
                addNote(notes.front(), firstPly + played);
                interrupted = true;
            }
            if (played == moves.size()) return;
            const std::string number = moveNumber(game_, firstPly + played);
            const std::string move = formatMove(game_.board(), moves[played]);
            pieces_.push_back(interrupted || !number.ends_with("..") ? fmt::format("{} {}", number, move) : move);
        }
    }

    void addNote(const Note& note, std::size_t nextPly) {
        const std::size_t first = pieces_.size();
        switch (note.kind) {
        case Note::Kind::mark: pieces_.push_back(note.text); break;
        case Note::Kind::comment:
            addWords(note.text);
            enclose(first, '{', '}');
            break;
        case Note::Kind::sideLine:
            addLine(note.moves, note.notes, nextPly - 1);
            enclose(first, '(', ')');
            break;
        }
    }

    /// PGN has no way to put a closing brace in a comment, and a line that starts with % or [ means something else.
    void addWords(std::string_view comment) {
        const std::size_t first = pieces_.size();
        for (const std::string_view raw : splitWords(comment)) {
            std::string word = printable(raw);
            std::ranges::replace(word, '{', '(');
            std::ranges::replace(word, '}', ')');
            if (pieces_.size() > first && (word.starts_with('%') || word.starts_with('[')))
                pieces_.back().append(" ").append(word);
            else
                pieces_.push_back(std::move(word));
        }
    }

    void enclose(std::size_t first, char opener, char closer) {
        if (first == pieces_.size()) return;
        pieces_[first].insert(pieces_[first].begin(), opener);
        pieces_.back() += closer;
    }

    const Game& game_;
    std::vector<std::string> pieces_;
};

} // namespace

std::string formatRecord(const Record& record) {
    return formatTags(record) + MoveText(record).wrapped() + "\n\n";
}

} // namespace bagh
