#pragma once

#include "engine/support/text.hpp"
#include "tools/cli/subcommand.hpp"

#include <memory>

namespace bagh {

/// Ends a subcommand that lacks the tables for the chosen rules, saying how to get them.
[[noreturn]] inline void failForTables(const Settings& settings) {
    if (!settings.useTables) failUsage(error("exact values need the tables, which are turned off"));
    const Rules rules = settings.rules();
    fail(error("{} has no tables for {} with {} goats and {} captures; 'bagh solve' makes them, given the same rules",
               quote(settings.tableFolder().string(), 160), rules.variant().name, rules.goats(), rules.captures()));
}

[[nodiscard]] inline std::shared_ptr<const Tables> requireTables(const Settings& settings) {
    auto tables = orFail(settings.openTables(settings.rules()));
    if (!tables) failForTables(settings);
    return tables;
}

} // namespace bagh
