#pragma once

#include "tools/match/game_file.hpp"
#include "tools/match/openings.hpp"
#include "tools/match/players/roster.hpp"
#include "tools/match/referee.hpp"
#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace bagh {

struct MatchPlan {
    Rules rules;
    Schedule schedule;
    Shard shard;
    RefereeRules referee;
    std::uint64_t seed = 0;
    std::optional<Sprt> sprt;
    std::shared_ptr<const Tables> tables; ///< to count errors with, or null
    bool json = false;
};

/// Plays those games of the plan that `file` does not hold yet, and saves and reports each as it ends. `file` may be
/// null. Returns the standings of all the games, old and new.
[[nodiscard]] Standings runMatch(const MatchPlan& plan, Roster& roster, Openings& openings, GameFile* file);

} // namespace bagh
