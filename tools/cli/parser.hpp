#pragma once

#include "tools/cli/subcommand.hpp"

#include <string>
#include <vector>

namespace bagh {

/// Reads the `words` that follow the subcommand's name. Throws `Exit` if they are wrong.
[[nodiscard]] Arguments parseArguments(const Subcommand& subcommand, const std::vector<std::string>& words);

/// The part of `--help` that lists the subcommand's flags.
[[nodiscard]] std::string describeFlags(const Subcommand& subcommand);

} // namespace bagh
