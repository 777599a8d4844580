#include "tools/commands/subcommands.hpp"

#include "engine/game/symmetry.hpp"
#include "tools/cli/ordered_pool.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/sample_file.hpp"

#include <fmt/format.h>

#include <unordered_set>

namespace bagh {
namespace {

constexpr std::int64_t usualSamples = 1000;
constexpr std::int64_t mostSamples = 100'000'000; // each is remembered, in about 40 bytes, to keep out its twins

/// After this many batches in a row with nothing new, the game is taken to have no more such positions.
constexpr int mostBarrenBatches = 3000;

using SamplePool = OrderedPool<Result<std::vector<Sample>>>;

SampleRequest sampleRequest(const Arguments& arguments) {
    constexpr std::array phases{phaseName({.hand = 1}), phaseName({.hand = 0})};
    SampleRequest request;
    request.kind = arguments.choice<SampleKind>("kind", sampleKindNames).value_or(request.kind);
    request.side = arguments.side();
    request.sliding = arguments.choice<bool>("phase", phases);
    return request;
}

/// Each batch has a seed of its own, so the stream is the same on any number of threads.
SamplePool::Source batches(const Rules& rules, const std::shared_ptr<const Tables>& tables, SampleRequest request,
                           std::uint64_t seed) {
    return [=, seeds = Random(seed)]() mutable -> std::optional<SamplePool::Job> {
        return [=, batchSeed = seeds.next()](unsigned, const std::stop_token&) {
            Random random(batchSeed);
            return drawSamples(rules, *tables, request, random);
        };
    };
}

struct PositionHash {
    std::size_t operator()(Position position) const noexcept {
        return scramble(position.arrangement()) + position.hand;
    }
};

ExitStatus runSample(const Arguments& arguments) {
    const bool csv = arguments.has("csv");
    if (csv && arguments.has(flags::json.name)) failUsage(error("choose one of --csv and --json"));
    const SampleRequest request = sampleRequest(arguments);
    const auto count = static_cast<std::size_t>(arguments.integer("count", 1, mostSamples).value_or(usualSamples));
    const unsigned threads = arguments.threads();
    const std::uint64_t seed = arguments.seed();
    const Rules rules = arguments.settings.rules();
    SamplePool pool(threads, batches(rules, requireTables(arguments.settings), request, seed));

    if (arguments.text(flags::seed.name) != std::to_string(seed)) printNote(fmt::format("bagh: the seed is {}", seed));
    if (csv) printLine(sampleCsvHeader);
    std::unordered_set<Position, PositionHash> written;
    int barren = 0;
    while (const auto batch = pool.next()) {
        std::string lines;
        for (const Sample& sample : orFail(*batch))
            if (written.size() < count && written.insert(canonical(rules.board(), sample.position)).second)
                lines += (csv ? sampleCsv(rules, sample) : sampleJson(rules, sample)) + '\n';
        print(lines);
        if (written.size() == count) return ExitStatus::done;
        barren = lines.empty() ? barren + 1 : 0;
        if (barren == mostBarrenBatches) break;
    }
    fail(error("found only {} such positions, not {}", written.size(), count));
}

} // namespace

Subcommand sampleCommand() {
    return {.name = "sample",
            .summary = "write positions labelled with their exact values",
            .description = "Writes positions with the exact value of each and of its every move, for training or for\n"
                           "'bagh exam'. No two are mirror images. It needs the tables that 'bagh solve' makes.\n"
                           "\n"
                           "  play      from games of perfect play in which one move in eight is random\n"
                           "  critical  from such games, where at least half of the safe-looking moves lose value\n"
                           "  uniform   every position is as likely as any other",
            .examples = {"bagh sample --kind critical --count 500 --seed 1 > exam.jsonl",
                         "bagh sample --variant lenchoa --kind uniform --count 200 --csv"},
            .topics = {OptionTopic::game, OptionTopic::tables},
            .flags = {{"count", "N", fmt::format("how many positions (default: {})", usualSamples)},
                      {"kind", "NAME", "play (default), critical or uniform"},
                      {"side", "NAME", "only positions with the goats, or the tigers, to move"},
                      {"phase", "NAME", "only placement, or only sliding"},
                      {"csv", "", "write CSV, with a header"},
                      {std::string(flags::json.name), "", "write one JSON object a line (default)"},
                      flags::seed,
                      flags::threads},
            .run = runSample};
}

} // namespace bagh
