#pragma once

#include "engine/game/game.hpp"
#include "engine/record/outcome.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// The newest. A record has the oldest that can state its rules.
inline constexpr int recordFormatVersion = 2;

/// A side line that lies deeper than this is kept as the text of a comment.
inline constexpr std::size_t maxSideLineDepth = 64;

inline constexpr std::size_t maxTags = 256;

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// The value of the tag of this name, in any letter case.
[[nodiscard]] std::optional<std::string_view> findTag(std::span<const Tag> tags, std::string_view name);

/// What stands between the moves of a line. A side line has notes of its own, and so a game is a tree.
struct Note {
    enum class Kind : std::uint8_t { comment, mark, sideLine };

    Kind kind = Kind::comment;
    std::size_t after = 0;   ///< this many of its line's moves
    std::string text;        ///< of a comment; of a mark, PGN's glyph, such as `$1`
    std::vector<Move> moves; ///< of a side line; the first is played in place of the move before the note
    std::vector<Note> notes; ///< of a side line

    bool operator==(const Note&) const = default;
};

/// For moves that are taken back: drops the notes that follow more than `plies` moves.
void dropNotesAfter(std::vector<Note>& notes, std::size_t plies);

/// For a game that goes on, or goes back: drops the tags that say how it ended.
void dropEndingTags(std::vector<Tag>& tags);

/// Gives the tag of this name a value, or adds it.
void setTag(std::vector<Tag>& tags, Tag tag);

/// One game, as a file holds it.
struct Record {
    Game game;
    GameOutcome outcome = GameOutcome::none;
    std::vector<Tag> tags;   ///< all but those that state the format, the rules, the start and the result
    std::vector<Note> notes; ///< in the order in which they are written

    [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const { return findTag(tags, name); }

    /// Adds a comment after the moves so far, unless it is empty.
    void comment(std::string text);
};

/// The tags that PGN wants first in every game, in its order, with the values that stand for "unknown".
[[nodiscard]] std::span<const Tag> rosterTags();

/// "12." for a move of the goats, and "12..." for the tigers' answer. `ply` counts from the game's start.
[[nodiscard]] std::string moveNumber(const Game& game, std::size_t ply);

/// The record as standard PGN, which ends in a blank line. It opens anywhere, since it defines any board that is not
/// built in.
[[nodiscard]] std::string formatRecord(const Record& record);

} // namespace bagh
