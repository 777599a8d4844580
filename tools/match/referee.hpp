#pragma once

#include "engine/record/record.hpp"
#include "tools/match/players/player.hpp"
#include "tools/match/schedule.hpp"

namespace bagh {

struct Contestant {
    Player* player = nullptr;
    std::string_view name;
    Limits limits;
    std::uint64_t seed = 0;
};

struct RefereeRules {
    std::size_t maxPlies = 0; ///< a game that reaches this length is drawn
    Duration timeMargin{};    ///< how far below zero a clock may go
};

/// How a refereed game went.
struct PlayedGame {
    Record record;                                 ///< with no tags yet
    std::string termination;                       ///< a `reasonCode`, one of `faultCodes`, or `maxPliesCode`
    std::string reason;                            ///< in words
    BySide<std::optional<Milliseconds>> leastTime; ///< the lowest that each clock stood after a move
};

/// Plays on from `opening` to the end. `label` marks the game in the log.
[[nodiscard]] PlayedGame refereeGame(Game opening, const BySide<Contestant>& contestants, const RefereeRules& rules,
                                     std::string_view label);

} // namespace bagh
