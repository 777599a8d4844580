#include "tools/commands/subcommands.hpp"

#include "tools/commands/analyse.hpp"
#include "tools/commands/bench.hpp"
#include "tools/commands/diagram.hpp"
#include "tools/commands/exam.hpp"
#include "tools/commands/gui.hpp"
#include "tools/commands/match.hpp"
#include "tools/commands/play.hpp"
#include "tools/commands/puzzle.hpp"
#include "tools/commands/review.hpp"
#include "tools/commands/sample.hpp"
#include "tools/commands/serve.hpp"
#include "tools/commands/solve.hpp"
#include "tools/commands/train.hpp"
#include "tools/commands/variants.hpp"

namespace bagh {

std::vector<Subcommand> subcommands() {
    std::vector<Subcommand> all;
    all.push_back(serveCommand());
    all.push_back(playCommand());
    all.push_back(puzzleCommand());
    all.push_back(solveCommand());
    all.push_back(analyseCommand());
    all.push_back(benchCommand());
    all.push_back(diagramCommand());
    all.push_back(reviewCommand());
    all.push_back(guiCommand());
    all.push_back(matchCommand());
    all.push_back(sampleCommand());
    all.push_back(examCommand());
    all.push_back(trainCommand());
    all.push_back(variantsCommand());
    return all;
}

} // namespace bagh
