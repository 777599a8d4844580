#pragma once

#include "tools/match/runner.hpp"

namespace bagh {

/// A digest of all that shapes a match's games. It leaves out their number, the shard, the concurrency and the
/// timeouts, and where a machine keeps its tables, variants, network and home folder.
[[nodiscard]] std::string identifyMatch(const MatchPlan& plan, const Roster& roster, const Openings& openings);

/// The same things one by one, for a record's tags, so that a refusal can name those that differ.
[[nodiscard]] std::string describeSharedSettings(const MatchPlan& plan, const Roster& roster, const Openings& openings);
[[nodiscard]] std::string describeEngineSettings(const EngineSpec& engine);

} // namespace bagh
