#pragma once

#include "tools/cli/subcommand.hpp"

namespace bagh {

[[nodiscard]] Subcommand solveCommand();

} // namespace bagh
