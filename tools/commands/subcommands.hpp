#pragma once

#include "tools/cli/subcommand.hpp"

#include <array>

namespace bagh {

/// What `bagh` does with no subcommand: the protocol loop, on the standard streams.
Subcommand protocolCommand();

// Each is defined in the file of its name.
Subcommand analyseCommand();
Subcommand benchCommand();
Subcommand diagramCommand();
Subcommand examCommand();
Subcommand exploreCommand();
Subcommand guiCommand();
Subcommand matchCommand();
Subcommand playCommand();
Subcommand puzzleCommand();
Subcommand ratingsCommand();
Subcommand reviewCommand();
Subcommand sampleCommand();
Subcommand serveCommand();
Subcommand solveCommand();
Subcommand trainCommand();
Subcommand variantsCommand();

/// In the order that `bagh --help` lists them.
inline constexpr std::array subcommands{serveCommand,   playCommand,    puzzleCommand, solveCommand,
                                        analyseCommand, exploreCommand, benchCommand,  diagramCommand,
                                        reviewCommand,  guiCommand,     matchCommand,  ratingsCommand,
                                        sampleCommand,  examCommand,    trainCommand,  variantsCommand};

} // namespace bagh
