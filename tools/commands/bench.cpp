#include "tools/commands/subcommands.hpp"

#include "engine/game/notation.hpp"
#include "protocol/views/json.hpp"

namespace bagh {
namespace {

constexpr int defaultDepth = 16;
constexpr int familyDepth = 12;

struct Trial {
    std::string_view variant;
    std::string_view position;
};

constexpr std::array<Trial, 16> trials{{
    {"baghchal", "startpos"},
    {"baghchal", "startpos moves c1 a5b4 d1 e5d4 b1"},
    {"baghchal", "1GGG1/G1T1G/2T1G/1T1T1/2GG1 g 11 1"},
    {"baghchal", "GGG1G/GGT1G/G1T1G/GT2T/GG1GG t 5 1"},
    {"baghchal", "GGGGG/GGTGG/GT1GG/G1TGG/T1GGG g 0 2"},
    {"baghchal", "GGGGG/GTTGG/GG1GG/GT1TG/GG1G1 t 0 3"},
    {"aaduhuli", "startpos"},
    {"aaduhuli", "T/G1G2G/G1T2G/GG2TG/4 t 7 0"},
    {"aaduhuli", "T/GGG1GG/GG1T1G/GG1T1G/G2G g 0 2"},
    {"aadupuli", "startpos"},
    {"aadupuli", "T/GG1T1G/G2T1G/GG3G/G3 g 5 1"},
    {"aadupuli", "T/GG1TGG/GGT1GG/GG2GG/G2G t 0 1"},
    {"lenchoa", "startpos"},
    {"lenchoa", "T/3/GGG/GGG t 0 0"},
    {"hulimane", "startpos"},
    {"hulimane", "1/1T1/G1G/GGG g 0 0"},
}};

constexpr std::array<Trial, 12> familyTrials{{
    {"demala", "startpos"},
    {"hatdiviyan", "startpos"},
    {"diviyankeliya", "startpos moves e5 a7 e3 a5"},
    {"kaooa", "startpos"},
    {"baghguti", "startpos"},
    {"baghguti", "1GT1G/G(3)1(2)G/G3G/1(4)1(2)1/G1T1G g 0 1"},
    {"sherbakar", "startpos"},
    {"baghbandi", "startpos moves c5 b4a3 c7 d4e3"},
    {"adugo", "startpos"},
    {"adugo", "GGGGG/GG1GG/G1G1G/1G3/2T2/3/3 g 0 1"},
    {"foxandgeese", "startpos moves d5"},
    {"liebre", "startpos"},
}};

constexpr SharedFlag familyFlag{"family", "", "search positions of the other ten games instead, 12 plies deep"};

void printTrial(const Game& game, const Report& report, bool json, bool family) {
    const std::string& variant = game.rules().variant().name;
    const std::string fen = formatFen(game.board(), game.position());
    const std::string move = formatMove(game.board(), report.bestMove());
    printLine(json ? formatJson({{"variant", variant}, {"fen", fen}, {"bestmove", move}, {"nodes", report.nodes}})
                   : fmt::format("{:{}} {:{}} {:{}} {:9} nodes", variant, family ? 13 : 9, fen, family ? 47 : 38, move,
                                 family ? 10 : 5, report.nodes));
}

void printTotal(const Report& total, bool json) {
    const auto time = std::chrono::duration_cast<Milliseconds>(total.elapsed).count();
    printLine(json ? formatJson({{"nodes", total.nodes}, {"time", time}, {"nps", total.nodesPerSecond()}})
                   : fmt::format("Nodes searched: {}\nTime (ms): {}\nNodes/second: {}", total.nodes, time,
                                 total.nodesPerSecond()));
}

ExitStatus runBench(const Arguments& arguments) {
    const Settings& settings = arguments.settings;
    const bool json = arguments.has(flags::json.name);
    const bool family = arguments.has(familyFlag.name);
    Limits limits = arguments.limits();
    if (!limits.any()) limits.depth = family ? familyDepth : defaultDepth;
    Searcher searcher(1);
    if (const Status resized = searcher.resizeHash(settings.hashMiB); !resized) fail(resized.error());

    Report total;
    for (const auto& [variant, position] : family ? familyTrials : std::span<const Trial>(trials)) {
        const Game game = orFail(parseGame(Rules(orFail(Catalog::builtIn().find(variant))), position));
        searcher.clear();
        const Report report = searcher.search(game, limits, settings.searchOptions(nullptr));
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
        printTrial(game, report, json, family);
    }
    printTotal(total, json);
    return ExitStatus::done;
}

} // namespace

Subcommand benchCommand() {
    static const std::string description = fmt::format(
        "Searches {} fixed positions, from both phases of the first five games, with no tables. With no\n"
        "limit, each is searched {} plies deep. A node is one move made. On one thread and to a depth, the\n"
        "node count is the same on every machine, and changes only when the search does.",
        trials.size(), defaultDepth);
    return {.name = "bench",
            .summary = "measure the speed of the search",
            .description = description,
            .examples = {"bagh bench", "bagh bench --threads 2 --movetime 200"},
            .topics = {OptionTopic::threads, OptionTopic::hash, OptionTopic::network},
            .flags = {familyFlag, flags::depth, flags::nodes, flags::moveTime, flags::json},
            .run = runBench};
}

} // namespace bagh
