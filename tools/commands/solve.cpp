#include "tools/commands/subcommands.hpp"

#include "engine/analysis/verify_tables.hpp"
#include "engine/system/signals.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/census_text.hpp"
#include "tools/reports/value_json.hpp"

namespace bagh {
namespace {

constexpr std::size_t samplesToVerify = 10000;

constexpr SharedFlag censusFlag{"census", "", "solve, and print the wins, draws and losses of each layer"};
constexpr SharedFlag verifyFlag{"verify", "", "check the tables on disk, and build none"};
constexpr SharedFlag forceFlag{"force", "", "solve even if sound tables are there"};

std::string describeGameSize(const Rules& rules) {
    return fmt::format("{} with {} goats and {} captures", rules.variant().name, rules.goats(), rules.captures());
}

bool hasSoundTables(const Settings& settings) {
    const auto tables = settings.openTables(settings.rules());
    if (tables && !*tables) return false;
    const Status sound = tables ? (*tables)->checkBytes() : tables.error();
    printNote(sound ? "The tables are there already; --force builds them again."
                    : sound.error().message + "; building them again");
    return static_cast<bool>(sound);
}

void build(const Arguments& arguments) {
    const Rules rules = arguments.settings.rules();
    SolveOptions options{.threads = arguments.threads(), .census = arguments.has(censusFlag.name)};
    const Estimate estimate = estimateSolving(rules, options.threads);
    printNote(fmt::format("Solving {}: {}; {} thread{}, {} instructions.", describeGameSize(rules),
                          formatNeeds(estimate), options.threads, options.threads == 1 ? "" : "s",
                          solverInstructions()));

    std::vector<CensusLayer> census;
    double seconds = 0;
    {
        const Interruption interruption;
        Progress progress;
        options.onProgress = [&](SolveProgress at) {
            Interruption::check();
            progress.update(at.share, at.hand == 0 ? "sliding phase" : fmt::format("{} in hand", at.hand));
        };
        census = orFail(solve(rules, arguments.settings.tableFolder(), options));
        seconds = progress.seconds();
    }
    printNote(fmt::format("Solved in {:.1f} s.", seconds));
    if (options.census) arguments.has(flags::json.name) ? printCensusJson(census) : printCensus(census);
}

void printValue(const Tables& tables, bool asJson) {
    const Rules& rules = tables.rules();
    const Value value = orFail(tables.probe(rules.start()));
    if (asJson) {
        Json line{{"variant", rules.variant().name}, {"fen", formatFen(rules.board(), rules.start())}};
        addValue(line, value);
        line["file"] = tables.path().string();
        line["bytes"] = tables.fileBytes();
        line["side"] = sideName(rules.start().side);
        printLine(formatJson(line));
        return;
    }
    printLine(
        fmt::format("Tables: {} ({})", tables.path().string(), formatBytes(static_cast<double>(tables.fileBytes()))));
    const Side winner = value.verdict == Verdict::win ? rules.start().side : opponent(rules.start().side);
    printLine(fmt::format("With perfect play, {} is a {}.", describeGameSize(rules),
                          value.verdict == Verdict::draw ? "draw" : fmt::format("win for the {}", sideName(winner))));
}

ExitStatus runSolve(const Arguments& arguments) {
    const Settings& settings = arguments.settings;
    const bool verifies = arguments.has(verifyFlag.name);
    const bool mustBuild = arguments.has(censusFlag.name) || arguments.has(forceFlag.name);
    if (!settings.useTables) failUsage(error("'solve' works on the tables, which are turned off"));
    orFail(checkSolvable(settings.rules()));
    if (mustBuild || (!verifies && !hasSoundTables(settings))) build(arguments);

    const auto tables = requireTables(settings);
    if (verifies) {
        orFail(verifyTables(*tables, samplesToVerify, arguments.seed(), arguments.threads()));
        printNote(fmt::format("Verified: every checksum, and {} values against their moves.", samplesToVerify));
    }
    printValue(*tables, arguments.has(flags::json.name));
    return ExitStatus::done;
}

} // namespace

Subcommand solveCommand() {
    return {.name = "solve",
            .summary = "build the tables that give perfect play",
            .description =
                "Works out the exact value of every position of a game, and saves the tables where the engine\n"
                "finds them. They are built again only if they are missing or damaged, or with --force or\n"
                "--census. Beside either of those, --verify checks what was built.",
            .examples = {"bagh solve", "bagh solve --variant aaduhuli --census", "bagh solve --verify"},
            .topics = {OptionTopic::game, OptionTopic::tables},
            .flags = {censusFlag, verifyFlag, forceFlag, flags::threads, flags::seed, flags::json},
            .run = runSolve};
}

} // namespace bagh
