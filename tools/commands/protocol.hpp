#pragma once

#include "tools/cli/subcommand.hpp"

namespace bagh {

/// What `bagh` does with no subcommand: the protocol loop, on the standard streams.
[[nodiscard]] Subcommand protocolCommand();

} // namespace bagh
