#pragma once

#include "engine/record/record.hpp"
#include "tools/match/schedule.hpp"

namespace bagh {

/// The `Event` tag, which comes first in every game that a match writes.
inline constexpr std::string_view matchEvent = "bagh match";

/// The `Termination` of a game that is drawn for its length alone.
inline constexpr std::string_view maxPliesCode = "max_plies";

/// All that a match needs to know of a finished game. Its record's tags hold the same, so that a match can be resumed
/// or merged from its games alone.
struct GameFacts {
    struct Seat {
        std::string name;
        std::string limits;
        std::string settings;                    ///< by `formatSettings`
        std::optional<std::int64_t> errors;      ///< moves that gave value away, if there were tables to tell
        std::optional<std::int64_t> leastTimeMs; ///< if it had a clock
    };

    std::string matchId; ///< the same for games whose engines, limits, rules and openings are
    std::uint64_t seed = 0;
    std::size_t engines = 0;
    std::int64_t gamesPerPairing = 0;
    MatchFormat format = MatchFormat::roundRobin;
    std::string settings; ///< by `formatSettings`: what the engines share, but for the seed and the rules
    std::string rules;    ///< a `rulesTitle`
    std::vector<Tag> ruleTags;

    Fixture fixture;
    std::int64_t openingPlies = 0;
    BySide<Seat> seats;
    GameOutcome outcome = GameOutcome::none;
    std::string termination;
    std::string reason;

    void setRules(const Rules& given);

    [[nodiscard]] bool isForfeit() const;

    /// 0 for a loss, 1 for a draw and 2 for a win.
    [[nodiscard]] std::size_t halfPoints(Side side) const;
};

[[nodiscard]] std::vector<Tag> matchTags(const GameFacts& facts);

/// Fails for a game that no match wrote.
[[nodiscard]] Result<GameFacts> readGameFacts(const Record& record);

} // namespace bagh
