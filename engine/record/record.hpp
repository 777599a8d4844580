#pragma once

#include "engine/game/game.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

inline constexpr int recordFormatVersion = 1;

/// Who won, which a forfeit or a resignation may decide where the rules have not.
enum class GameOutcome : std::uint8_t { none, goats, tigers, draw };

[[nodiscard]] constexpr GameOutcome winFor(Side side) {
    return side == Side::goats ? GameOutcome::goats : GameOutcome::tigers;
}

[[nodiscard]] GameOutcome outcomeOf(Ending ending);

/// "none", "goats", "tigers" or "draw".
[[nodiscard]] std::string_view outcomeName(GameOutcome outcome);

/// As PGN writes it, with the goats as White: "*", "1-0", "0-1" or "1/2-1/2".
[[nodiscard]] std::string_view formatOutcome(GameOutcome outcome);
[[nodiscard]] std::optional<GameOutcome> parseOutcome(std::string_view text);

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// The value of the tag of this name, in any letter case.
[[nodiscard]] std::optional<std::string_view> findTag(std::span<const Tag> tags, std::string_view name);

/// One game, as a file holds it.
struct Record {
    Game game;
    GameOutcome outcome = GameOutcome::none;
    std::vector<Tag> tags;             ///< all but those that state the format, the rules, the start and the result
    std::vector<std::string> comments; ///< on each move; the list may stop short

    [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const { return findTag(tags, name); }
};

/// "12." for a move of the goats, and "12..." for the tigers' answer. `ply` is an index into the game's moves.
[[nodiscard]] std::string moveNumber(const Game& game, std::size_t ply);

/// The record's text, which ends in a blank line. It opens anywhere, since it defines any variant that is not built in.
[[nodiscard]] std::string formatRecord(const Record& record);

} // namespace bagh
