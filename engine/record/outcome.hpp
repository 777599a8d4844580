#pragma once

#include "engine/game/game.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace bagh {

/// Who won, which a forfeit or a resignation may decide where the rules have not.
enum class GameOutcome : std::uint8_t { none, goats, tigers, draw };

[[nodiscard]] constexpr GameOutcome winFor(Side side) {
    return side == Side::goats ? GameOutcome::goats : GameOutcome::tigers;
}

[[nodiscard]] GameOutcome outcomeOf(Ending ending);

/// By the value of `GameOutcome`.
inline constexpr std::array<std::string_view, 4> outcomeNames{"none", "goats", "tigers", "draw"};

[[nodiscard]] constexpr std::string_view outcomeName(GameOutcome outcome) {
    return outcomeNames[static_cast<std::size_t>(outcome)];
}

/// As PGN writes it, with the goats as White: "*", "1-0", "0-1" or "1/2-1/2".
[[nodiscard]] std::string_view formatOutcome(GameOutcome outcome);

/// Takes `*` or a score off the front of `text`: PGN's, or such as `1:0`, `0 – 1`, `½-½` and `0.5-0.5`.
std::optional<GameOutcome> takeOutcome(std::string_view& text);

/// Like `takeOutcome`, for a text that holds nothing else.
[[nodiscard]] std::optional<GameOutcome> parseOutcome(std::string_view text);

/// Who a result in words may speak of.
struct ResultSetting {
    std::string_view goatsPlayer;
    std::string_view tigersPlayer;
    Side toMove = Side::goats; ///< and so the one who "resigns"
};

/// A score, or the same in words: "draw", "tigers", "Goats win on time", "Sita resigned".
[[nodiscard]] std::optional<GameOutcome> readResult(std::string_view text, const ResultSetting& setting = {});

/// Whether a text with no label before it gives a result, though perhaps by a name that only the tags explain.
[[nodiscard]] bool speaksOfResult(std::string_view text);

} // namespace bagh
