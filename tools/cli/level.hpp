#pragma once

#include "tools/cli/subcommand.hpp"

namespace bagh {

/// The level, if `--level` or `--option` names one.
[[nodiscard]] std::optional<int> chosenLevel(const Arguments& arguments);

} // namespace bagh
