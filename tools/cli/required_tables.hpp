#pragma once

#include "engine/support/text.hpp"
#include "tools/cli/subcommand.hpp"

#include <memory>

namespace bagh {

/// The tables for the chosen rules. Without them the subcommand fails, saying how to make them.
[[nodiscard]] inline std::shared_ptr<const Tables> requireTables(const Settings& settings) {
    if (!settings.useTables) failUsage(error("exact values need the tables, which are turned off"));
    auto tables = orFail(settings.openTables(settings.rules()));
    if (tables) return tables;
    const Rules rules = settings.rules();
    fail(error("{} has no tables for {} with {} goats and {} captures; 'bagh solve' makes them, given the same rules",
               quote(settings.tableFolder().string(), 160), rules.variant().name, rules.goats(), rules.captures()));
}

} // namespace bagh
