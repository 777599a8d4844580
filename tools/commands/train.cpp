#include "tools/commands/subcommands.hpp"

#include "engine/system/draft_file.hpp"
#include "engine/system/memory.hpp"
#include "engine/system/signals.hpp"
#include "engine/train/hand_fit.hpp"
#include "engine/train/patches.hpp"
#include "engine/train/trainer.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/required_tables.hpp"

#include <fmt/format.h>

namespace bagh {
namespace {

constexpr std::int64_t defaultGames = 1'000'000;
constexpr std::int64_t defaultSteps = 10'000;
constexpr std::int64_t mostGames = 1'000'000'000;
constexpr std::int64_t mostSteps = 100'000'000;
constexpr std::size_t fittedExamplesPerGame = 2;

/// The last steps, as a share of all, over which the final error is measured.
constexpr double markedShare = 0.05;

constexpr SharedFlag outFlag{"out", "FILE", "where to write the network; it must not exist"};
constexpr std::string_view alsoFlag = "also";
constexpr SharedFlag gamesFlag{"games", "N", "take examples from this many games of each variant (default: 1000000)"};
constexpr SharedFlag stepsFlag{"steps", "N", "train for this many steps of 32768 examples (default: 10000)"};
constexpr SharedFlag handMadeFlag{"hand-made", "", "fit and print the weights of the hand-made evaluation instead"};

using TableList = std::vector<std::shared_ptr<const Tables>>;

TableList tablesToLearn(const Arguments& arguments) {
    TableList all{requireTables(arguments.settings)};
    for (const auto& words : arguments.all(alsoFlag)) {
        Settings other = arguments.settings;
        other.variant = orFailUsage(other.catalog.find(words.front()));
        other.house = {};
        all.push_back(requireTables(other));
    }
    return all;
}

train::Harvest harvestOf(const Arguments& arguments, const TableList& all) {
    const train::Harvest harvest{
        .games = static_cast<std::size_t>(arguments.integer(gamesFlag.name, 1, mostGames).value_or(defaultGames)),
        .seed = arguments.seed(),
        .threads = arguments.threads()};
    double bytes = 0;
    for (const auto& tables : all)
        bytes += train::exampleBytes(tables->rules(), harvest.games);
    if (const auto free = static_cast<double>(availableMemory()); bytes > free)
        fail(error("the examples of {} games need about {}, and {} of memory is free", harvest.games,
                   formatBytes(bytes), formatBytes(free)));
    printNote(fmt::format("Training with seed {}.", harvest.seed));
    return harvest;
}

void gather(const Tables& tables, train::Harvest harvest, train::Examples& examples) {
    Progress progress;
    const std::string stage = "playing " + tables.rules().variant().name;
    harvest.onProgress = [&](double share) {
        Interruption::check();
        progress.update(share, stage);
    };
    orFail(train::gatherExamples(tables, harvest, examples));
    if (std::ranges::all_of(examples, &std::vector<train::Example>::empty))
        fail(error("every game of {} is over at once, so there is nothing to learn", tables.rules().variant().name));
}

void printHandMade(const TableList& all, const train::Harvest& harvest) {
    Random random(harvest.seed);
    std::vector<train::CountedExample> counted;
    for (const auto& tables : all) {
        train::Examples examples;
        gather(*tables, harvest, examples);
        train::countExamples(tables->rules(), examples, fittedExamplesPerGame * harvest.games, random, counted);
    }
    for (const Features& weights : orFail(train::fitHandMade(counted)))
        printLine(fmt::format("{{{}}},", fmt::join(weights, ", ")));
}

void writeNetwork(const Arguments& arguments, const TableList& all, const std::filesystem::path& path) {
    std::vector<Rules> games;
    for (const auto& tables : all)
        games.push_back(tables->rules());
    network::Inputs inputs(games.front().variant().board, orFail(train::planInputs(games)));
    const auto steps = static_cast<std::size_t>(arguments.integer(stepsFlag.name, 1, mostSteps).value_or(defaultSteps));

    const Interruption interruption;
    DraftFile draft = orFail(DraftFile::open(path, OldFile::refuse));
    const train::Harvest harvest = harvestOf(arguments, all);
    train::Examples examples;
    for (const auto& tables : all)
        gather(*tables, harvest, examples);

    train::Marks last;
    const Bytes file = [&] {
        Progress progress;
        const auto onProgress = [&](double share, const train::Marks& marks) {
            Interruption::check();
            progress.update(share, "learning");
            last = share > 1 - markedShare ? last + marks : marks;
        };
        return encodeNetwork(train::trainNetwork(std::move(inputs), examples, {steps, harvest.seed, onProgress}));
    }();
    orFail(draft.write(0, file));
    orFail(draft.publish());
    printLine(fmt::format("Network: {} ({})", path.string(), formatBytes(static_cast<double>(file.size()))));
    printLine(fmt::format("At the end it misjudged {:.2f}% of its examples.",
                          100 * static_cast<double>(last.wrong) / static_cast<double>(last.count)));
}

ExitStatus runTrain(const Arguments& arguments) {
    const auto out = arguments.text(outFlag.name);
    if (out.has_value() == arguments.has(handMadeFlag.name)) failUsage(error("give either --out FILE or --hand-made"));
    const TableList all = tablesToLearn(arguments);
    if (out)
        writeNetwork(arguments, all, *out);
    else
        printHandMade(all, harvestOf(arguments, all));
    return ExitStatus::done;
}

} // namespace

Subcommand trainCommand() {
    return {.name = "train",
            .summary = "train a network on the solved tables",
            .description =
                "Plays games from the tables, which 'bagh solve' builds, and trains a network on their exact\n"
                "values. Give the file to the engine with --network, or as the option NetworkPath. On one\n"
                "kind of processor, a seed gives the same network on any number of threads.",
            .examples = {"bagh train --goats 18 --seed 1 --out 18-goats.net",
                         "bagh train --variant aaduhuli --also aadupuli --out triangle.net"},
            .topics = {OptionTopic::game, OptionTopic::tables},
            .flags = {outFlag,
                      {std::string(alsoFlag), "VARIANT", "learn this variant too, by its own rules; may be repeated",
                       Arity::repeated},
                      gamesFlag,
                      stepsFlag,
                      handMadeFlag,
                      flags::seed,
                      flags::threads},
            .run = runTrain};
}

} // namespace bagh
