#pragma once

#include "tools/cli/subcommand.hpp"

namespace bagh {

[[nodiscard]] Subcommand trainCommand();

} // namespace bagh
