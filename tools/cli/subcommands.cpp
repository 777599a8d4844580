#include "tools/cli/subcommands.hpp"

#include "tools/analyse/analyse.hpp"
#include "tools/bench/bench.hpp"
#include "tools/diagram/diagram.hpp"
#include "tools/exam/exam.hpp"
#include "tools/gui/gui.hpp"
#include "tools/match/match.hpp"
#include "tools/play/play.hpp"
#include "tools/puzzle/puzzle.hpp"
#include "tools/review/review.hpp"
#include "tools/sample/sample.hpp"
#include "tools/serve/serve.hpp"
#include "tools/solve/solve.hpp"
#include "tools/train/train.hpp"
#include "tools/variants/variants.hpp"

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
