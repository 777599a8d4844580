#pragma once

#include "engine/support/text.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/subcommand.hpp"

#include <memory>

namespace bagh {

/// Ends a subcommand that lacks the tables for the chosen rules, saying how to get them or why there can be none.
[[noreturn]] inline void failForTables(const Settings& settings) {
    if (!settings.useTables) failUsage(error("exact values need the tables, which are turned off"));
    const Rules rules = settings.rules();
    if (const Status solvable = checkSolvable(rules); !solvable)
        fail(error("exact values need tables, and {}", solvable.error().message));
    const Status fits = checkSolvableHere(rules, 1);
    fail(error("{} has no tables for {} with {} goats and {} captures; 'bagh solve' {}",
               quote(settings.tableFolder().string(), 160), rules.variant().name, rules.goats(), rules.captures(),
               fits ? "makes them, given the same rules" : "cannot make them here: " + fits.error().message));
}

[[nodiscard]] inline std::shared_ptr<const Tables> requireTables(const Settings& settings) {
    auto tables = orFail(settings.openTables(settings.rules()));
    if (!tables) failForTables(settings);
    return tables;
}

} // namespace bagh
