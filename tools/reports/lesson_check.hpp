#pragma once

#include "tools/cli/subcommand.hpp"

namespace bagh {

/// Proves the puzzles and tips of the file that the command line names, or else the built-in ones, by the tables.
[[nodiscard]] ExitStatus checkLessons(const Arguments& arguments);

} // namespace bagh
