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

/// Blank lines part them. Any other line break is a space, as is a tab.
std::vector<std::string> paragraphsOf(std::string_view comment) {
    std::vector<std::string> paragraphs;
    bool goesOn = false;
    for (const std::string_view raw : splitLines(comment)) {
        std::string line(trim(raw));
        std::ranges::replace(line, '\t', ' ');
        if (!line.empty()) (goesOn ? paragraphs.back().append(" ") : paragraphs.emplace_back()).append(printable(line));
        goesOn = !line.empty();
    }
    return paragraphs;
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
        for (std::string_view piece : pieces_) {
            if (text.ends_with('\n'))
                piece.remove_prefix(piece.starts_with('\n') ? 1 : 0);
            else if (!piece.starts_with('\n'))
                text += column + 1 + piece.size() > lineWidth ? '\n' : ' ';
            text += piece;
            column = text.size() - text.rfind('\n') - 1;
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
        case Note::Kind::comment: addComment(note.text); break;
        case Note::Kind::sideLine:
            addLine(note.moves, note.notes, nextPly - 1);
            enclose(first, '(', ')');
            break;
        }
    }

    /// Only a comment that runs to the end of its line can hold a closing brace.
    void addComment(std::string_view comment) {
        const std::vector<std::string> paragraphs = paragraphsOf(comment);
        if (comment.find('}') != std::string_view::npos) {
            pieces_.push_back(fmt::format("\n; {}\n", fmt::join(paragraphs, " ")));
            return;
        }
        const std::size_t first = pieces_.size();
        for (const std::string& paragraph : paragraphs)
            addParagraph(paragraph, pieces_.size() > first);
        enclose(first, '{', '}');
    }

    /// A line may break only where one space stands, and not before % or [, with which it would mean something else.
    void addParagraph(std::string_view rest, bool followsAnother) {
        bool isFirst = true;
        for (const std::string_view word : splitWords(rest)) {
            const std::string_view gap(rest.begin(), word.begin());
            const bool mayStartLine = !word.starts_with('%') && !word.starts_with('[');
            rest.remove_prefix(gap.size() + word.size());
            if (isFirst ? !followsAnother : gap == " " && mayStartLine)
                pieces_.emplace_back(word);
            else if (isFirst && mayStartLine)
                pieces_.push_back(fmt::format("\n\n{}", word));
            else
                pieces_.back().append(isFirst ? " " : gap).append(word);
            isFirst = false;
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
