#include "tools/commands/subcommands.hpp"

#include "engine/analysis/verify_tables.hpp"
#include "engine/system/memory.hpp"
#include "engine/system/signals.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/census_text.hpp"
#include "tools/reports/value_json.hpp"

#include <cmath>
#include <ctime>

namespace bagh {
namespace {

constexpr std::int64_t samplesToVerify = 10'000;
constexpr std::int64_t mostSamplesToVerify = 10'000'000;
constexpr std::size_t samplesPerGame = 1000;

constexpr SharedFlag censusFlag{"census", "", "solve, and print the wins, draws and losses of each layer"};
constexpr SharedFlag verifyFlag{"verify", "", "check the tables on disk, and build none"};
constexpr SharedFlag forceFlag{"force", "", "solve even if sound tables are there"};
constexpr SharedFlag memoryFlag{"memory", "SIZE", "take at most this much memory, such as 8G (default: what is free)"};
constexpr SharedFlag samplesFlag{"samples", "N", "with --verify, check this many values (default: 10000)"};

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

/// Such as "8G", "1.5 GB" or "512MiB".
std::optional<std::uint64_t> memoryCap(const Arguments& arguments) {
    const auto given = arguments.text(memoryFlag.name);
    if (!given) return std::nullopt;
    const std::string text = toLower(trim(*given));
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const double number = readDecimal(std::string_view(text).substr(0, digits));
    const std::string_view unit = trim(std::string_view(text).substr(digits));
    const std::size_t prefix = unit.empty() ? std::string_view::npos : std::string_view("kmgt").find(unit.front());
    const std::string_view rest = unit.substr(unit.empty() ? 0 : 1);
    if (std::isnan(number) || prefix == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "ib"))
        failUsage(error("--memory must be a size with its unit, such as 8G or 500MB, not {}", quote(*given)));
    constexpr double beyondAnyMachine = 1e18;
    const double bytes = number * std::pow(rest == "ib" ? 1024 : 1000, static_cast<double>(prefix + 1));
    return static_cast<std::uint64_t>(std::min(bytes, beyondAnyMachine));
}

std::string describeStage(const SolveProgress& at) {
    if (!at.step.empty()) return fmt::format("{} goats, {}", at.goats, at.step);
    return at.hand == 0 ? "sliding phase" : fmt::format("{} in hand", at.hand);
}

/// The processor's time for each step of a solve by layers, which tells where a slow one spends it.
class StepTimes {
public:
    void enter(std::string_view step) {
        if (step == step_) return;
        const std::clock_t now = std::clock();
        if (!step_.empty()) {
            auto known = std::ranges::find(times_, step_, &Time::first);
            if (known == times_.end()) known = times_.insert(known, {step_, 0});
            known->second += static_cast<double>(now - since_) / CLOCKS_PER_SEC;
        }
        step_ = step;
        since_ = now;
    }

    void print() {
        enter("");
        std::vector<std::string> parts;
        parts.reserve(times_.size());
        for (const auto& [step, seconds] : times_)
            parts.push_back(fmt::format("{} {:.1f} s", step, seconds));
        if (!parts.empty()) printNote(fmt::format("By the processor's clock: {}.", fmt::join(parts, ", ")));
    }

private:
    using Time = std::pair<std::string_view, double>;

    std::vector<Time> times_;
    std::string_view step_;
    std::clock_t since_ = 0;
};

/// It says nothing of a solve that the cap on memory rules out, since the refusal has the figure.
void announceSolve(const Rules& rules, const SolveOptions& options) {
    const Estimate estimate = estimateSolving(rules, options);
    if (estimate.leastMemoryBytes > static_cast<double>(options.memoryBytes.value_or(UINT64_MAX))) return;
    printNote(fmt::format("Solving {}: {}; {} thread{}, {} instructions.", describeGameSize(rules),
                          formatNeeds(estimate), options.threads, options.threads == 1 ? "" : "s",
                          solverInstructions()));
    if (const double wanted = estimateSolving(rules, options.threads).memoryBytes; wanted > estimate.memoryBytes)
        printNote(
            fmt::format("With less than {} of memory it works partly on disk, which is slower.", formatBytes(wanted)));
}

void build(const Arguments& arguments, std::optional<std::uint64_t> memoryBytes) {
    const Rules rules = arguments.settings.rules();
    SolveOptions options{
        .threads = arguments.threads(), .census = arguments.has(censusFlag.name), .memoryBytes = memoryBytes};
    announceSolve(rules, options);

    std::vector<CensusLayer> census;
    StepTimes times;
    double seconds = 0;
    int layersKept = 0;
    {
        const Interruption interruption;
        Progress progress;
        options.onProgress = [&](SolveProgress at) {
            Interruption::check();
            times.enter(at.step);
            layersKept = at.layersKept;
            progress.update(at.share, describeStage(at));
        };
        census = orFail(solve(rules, arguments.settings.tableFolder(), options));
        seconds = progress.seconds();
    }
    printNote(fmt::format(
        "Solved in {:.1f} s{}.", seconds,
        layersKept == 0 ? ""
                        : fmt::format(", going on from {} finished layer{}", layersKept, layersKept == 1 ? "" : "s")));
    times.print();
    if (!options.census) return;
    arguments.has(flags::json.name) ? printCensusJson(rules.board(), census) : printCensus(rules.board(), census);
}

/// Many samples come back to the same blocks, so it keeps as many of them decoded as half of the memory allows.
void verify(const Tables& tables, const Arguments& arguments, std::size_t samples,
            std::optional<std::uint64_t> memoryBytes) {
    const std::uint64_t spare = std::min(availableMemory(), memoryBytes.value_or(UINT64_MAX)) / 2;
    const auto cached = orFail(tables.withCache(samples > samplesToVerify ? static_cast<std::size_t>(spare) : 0));
    orFail(verifyTables(*cached, samples, arguments.seed(), arguments.threads()));
    printNote(fmt::format("Verified: every checksum, and {} values against their moves.", samples));
    const std::size_t games = (samples + samplesPerGame - 1) / samplesPerGame;
    if (const std::size_t played = orFail(verifyDistances(*cached, games, arguments.seed(), arguments.threads()));
        played > 0)
        printNote(
            fmt::format("Played out: {} won position{}, each in exactly its plies.", played, played == 1 ? "" : "s"));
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
    if (arguments.has(samplesFlag.name) && !verifies) failUsage(error("--samples goes with --verify"));
    const auto samples =
        static_cast<std::size_t>(arguments.integer(samplesFlag.name, 1, mostSamplesToVerify).value_or(samplesToVerify));
    const auto memoryBytes = memoryCap(arguments);
    orFail(checkSolvable(settings.rules()));
    if (mustBuild || (!verifies && !hasSoundTables(settings))) build(arguments, memoryBytes);

    const auto tables = requireTables(settings);
    if (verifies) verify(*tables, arguments, samples, memoryBytes);
    printValue(*tables, arguments.has(flags::json.name));
    return ExitStatus::done;
}

} // namespace

Subcommand solveCommand() {
    return {
        .name = "solve",
        .summary = "build the tables that give perfect play",
        .description = "Works out the exact value of every position of a game, and saves the tables where the engine\n"
                       "finds them. They are built again only if they are missing or damaged, or with --force or\n"
                       "--census. Beside either of those, --verify checks what was built. A large game that starts\n"
                       "full is solved a layer at a time; if that is stopped, the same command goes on with it.",
        .examples = {"bagh solve", "bagh solve --variant aaduhuli --census", "bagh solve --verify",
                     "bagh solve --variant adugo --memory 8G"},
        .topics = {OptionTopic::game, OptionTopic::tables},
        .flags = {censusFlag, verifyFlag, samplesFlag, forceFlag, memoryFlag, flags::threads, flags::seed, flags::json},
        .run = runSolve};
}

} // namespace bagh
