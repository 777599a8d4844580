#pragma once

#include "tools/cli/subcommand.hpp"

#include <vector>

namespace bagh {

/// Every subcommand, in the order that `bagh --help` lists them.
[[nodiscard]] std::vector<Subcommand> subcommands();

} // namespace bagh
