#pragma once

#include "tools/match/runner.hpp"

namespace bagh {

/// A digest of all that shapes a match's games. It leaves out their number, the shard, the concurrency and the
/// timeouts, and where a machine keeps its tables, variants, network and home folder.
[[nodiscard]] std::string identifyMatch(const MatchPlan& plan, const Roster& roster, const Openings& openings);

} // namespace bagh
