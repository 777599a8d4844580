#include "tools/commands/subcommands.hpp"

#include "engine/system/draft_file.hpp"
#include "engine/system/memory.hpp"
#include "engine/system/signals.hpp"
#include "engine/train/hand_fit.hpp"
#include "engine/train/learner.hpp"
#include "engine/train/patches.hpp"
#include "engine/train/school.hpp"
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
constexpr std::int64_t mostGrain = 32;
constexpr std::size_t fittedExamplesPerGame = 2;

/// The last steps, as a share of all, over which the final error is measured.
constexpr double markedShare = 0.05;

constexpr SharedFlag outFlag{"out", "FILE", "where to write the network; it must not exist"};
constexpr std::string_view alsoFlag = "also";
constexpr SharedFlag gamesFlag{"games", "N", "play this many games; from tables, of each variant (default: 1000000)"};
constexpr SharedFlag stepsFlag{"steps", "N", "train for this many steps of 32768 examples (default: 10000)"};
constexpr SharedFlag grainFlag{"grain", "N", "round the weights to multiples of this, for a smaller file (default: 1)"};
constexpr SharedFlag selfPlayFlag{"self-play", "", "learn from games against itself, with no tables"};
constexpr SharedFlag siegeFlag{"siege", "", "learn how goats that have the tables can trap a search in a drawn game"};
constexpr SharedFlag handMadeFlag{"hand-made", "", "fit and print the weights of the hand-made evaluation instead"};

using TableList = std::vector<std::shared_ptr<const Tables>>;

std::vector<Settings> gamesToLearn(const Arguments& arguments) {
    std::vector<Settings> all{arguments.settings};
    for (const auto& words : arguments.all(alsoFlag)) {
        Settings& other = all.emplace_back(arguments.settings);
        other.variant = orFailUsage(other.catalog.find(words.front()));
        other.house = {.repetition = other.house.repetition};
    }
    return all;
}

TableList tablesToLearn(const Arguments& arguments) {
    TableList all;
    for (const Settings& settings : gamesToLearn(arguments))
        all.push_back(requireTables(settings));
    return all;
}

int grainOf(const Arguments& arguments) {
    return static_cast<int>(arguments.integer(grainFlag.name, 1, mostGrain).value_or(1));
}

void publishNetwork(DraftFile& draft, network::Network trained, int grain, const std::filesystem::path& path) {
    train::coarsen(trained.weights.rows, grain);
    const Bytes file = encodeNetwork(trained);
    orFail(draft.write(0, file));
    orFail(draft.publish());
    printLine(fmt::format("Network: {} ({})", path.string(), formatBytes(static_cast<double>(file.size()))));
}

train::Harvest harvestOf(const Arguments& arguments, const TableList& all) {
    const train::Harvest harvest{
        .games = static_cast<std::size_t>(arguments.integer(gamesFlag.name, 1, mostGames).value_or(defaultGames)),
        .seed = arguments.seed(),
        .threads = arguments.threads()};
    double bytes = 0;
    for (const auto& tables : all)
        bytes += train::exampleBytes(*tables, harvest.games);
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
    if (std::ranges::all_of(examples, &train::ExampleList::empty))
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

    const int grain = grainOf(arguments);
    const Interruption interruption;
    DraftFile draft = orFail(DraftFile::open(path, OldFile::refuse));
    const train::Harvest harvest = harvestOf(arguments, all);
    train::Examples examples;
    for (const auto& tables : all)
        gather(*tables, harvest, examples);

    train::Marks last;
    const network::Network trained = [&] {
        Progress progress;
        const auto onProgress = [&](double share, const train::Marks& marks) {
            Interruption::check();
            progress.update(share, "learning");
            last = share > 1 - markedShare ? last + marks : marks;
        };
        return train::trainNetwork(std::move(inputs), examples, {steps, harvest.seed, harvest.threads, onProgress});
    }();
    publishNetwork(draft, trained, grain, path);
    printLine(fmt::format("At the end it misjudged {:.2f}% of its examples.",
                          100 * static_cast<double>(last.wrong) / static_cast<double>(last.count)));
}

network::Purpose purposeOf(const train::School& school) {
    if (school.tables) return network::Purpose::siege;
    return school.games.front().repetition() == Repetition::forbid ? network::Purpose::ban : network::Purpose::usual;
}

/// The network that an earlier run of the same command left, or else a new one.
network::Network pupilOf(const Arguments& arguments, const train::School& school, const std::filesystem::path& left) {
    const std::span games = school.games;
    const auto plan = orFail(train::planInputs(games, purposeOf(school)));
    const auto count =
        static_cast<std::uint64_t>(arguments.integer(gamesFlag.name, 1, mostGames).value_or(defaultGames));
    const std::uint64_t seed = arguments.seed();
    if (!std::filesystem::exists(left))
        return train::enrol({games.front().variant().board, plan}, seed, count, school.usual.get());

    const auto refuse = [&](std::string_view cause) {
        fail(error("cannot go on from {}: {}; remove it to start again", quote(left.string()), cause));
    };
    const auto file = network::readNetworkFile(left);
    auto pupil = file ? network::decodeNetwork(*file, games.front()) : file.error();
    if (!pupil) refuse(pupil.error().message);
    const network::Schooling& past = pupil->schooling;
    if (pupil->inputs.plan() != plan) refuse("it was trained for other rules");
    if (past.games != count ||
        (past.seed != seed && arguments.integer(flags::seed.name, 0, INT64_MAX).value_or(0) != 0))
        refuse(fmt::format("it was begun with --games {} --seed {}", past.games, past.seed));
    printNote(fmt::format("Going on after {} of {} games.", past.played, past.games));
    return *std::move(pupil);
}

/// Sieges come back to the same blocks, so as many are kept decoded as half of the memory allows.
std::shared_ptr<const Tables> tablesForSieges(const Arguments& arguments) {
    const Rules rules = arguments.settings.rules();
    if (arguments.has(selfPlayFlag.name) || arguments.has(alsoFlag) || rules.repetition() == Repetition::forbid)
        failUsage(error("--siege cannot go with --self-play, --also or --repetition forbid"));
    const auto tables = requireTables(arguments.settings);
    if (orFail(tables->probe(rules.start())).verdict != Verdict::draw)
        fail(error("{} is not a draw, so its goats have no use for a siege", rules.variant().name));
    return orFail(tables->withCache(static_cast<std::size_t>(availableMemory() / 2)));
}

void learnByPlay(const Arguments& arguments, const std::filesystem::path& path) {
    std::vector<Rules> games;
    for (const Settings& settings : gamesToLearn(arguments)) {
        if (Game(games.emplace_back(settings.rules())).isOver())
            fail(error("every game of {} is over at once, so there is nothing to learn", settings.variant.name));
    }

    train::School school{games, arguments.settings.networks->find(games.front()).usual,
                         arguments.has(siegeFlag.name) ? tablesForSieges(arguments) : nullptr, arguments.threads()};

    const int grain = grainOf(arguments);
    const Interruption interruption;
    DraftFile draft = orFail(DraftFile::open(path, OldFile::refuse));
    const auto unfinished = std::filesystem::path(path) += ".unfinished";
    network::Network pupil = pupilOf(arguments, school, unfinished);
    printNote(fmt::format("Training with seed {}.", pupil.schooling.seed));
    for (Progress progress;;) {
        school.onProgress = [&](double share) {
            Interruption::check();
            progress.update(share, "playing and learning");
        };
        pupil = orFail(train::teachNextTerm(school, std::move(pupil)));
        if (pupil.schooling.played >= pupil.schooling.games) break;
        DraftFile saved = orFail(DraftFile::open(unfinished));
        orFail(saved.write(0, encodeNetwork(pupil)));
        orFail(saved.publish());
    }
    publishNetwork(draft, std::move(pupil), grain, path);
    std::error_code harmless;
    std::filesystem::remove(unfinished, harmless);
}

ExitStatus runTrain(const Arguments& arguments) {
    const auto out = arguments.text(outFlag.name);
    if (out.has_value() == arguments.has(handMadeFlag.name)) failUsage(error("give either --out FILE or --hand-made"));
    for (const std::string_view flag : {siegeFlag.name, selfPlayFlag.name}) {
        if (!arguments.has(flag)) continue;
        if (!out) failUsage(error("--{} trains a network, and so needs --out FILE", flag));
        if (arguments.has(stepsFlag.name)) failUsage(error("--{} takes its length from --games, not --steps", flag));
        learnByPlay(arguments, *out);
        return ExitStatus::done;
    }
    if (arguments.settings.house.repetition == Repetition::forbid)
        printNote("The tables know nothing of the ban on repetition. To learn it, add --self-play.");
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
            .summary = "train a network on the solved tables, or by self-play",
            .description =
                "Plays games from the tables, which 'bagh solve' builds, and trains a network on their exact\n"
                "values. Give the file to the engine with --network, or as the option NetworkPath. On one\n"
                "kind of processor, a seed gives the same network on any number of threads.\n"
                "\n"
                "--self-play needs no tables. It serves games too large to solve, and with --repetition forbid\n"
                "it learns that rule. --siege trains the network by which the goats set their traps. If either\n"
                "is stopped, the same command goes on from FILE.unfinished.",
            .examples = {"bagh train --goats 18 --seed 1 --out 18-goats.net",
                         "bagh train --variant aaduhuli --also aadupuli --out triangle.net",
                         "bagh train --self-play --repetition forbid --games 300000 --out ban.net"},
            .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::tables},
            .flags = {outFlag,
                      {std::string(alsoFlag), "VARIANT", "learn this variant too, by its own rules; may be repeated",
                       Arity::repeated},
                      gamesFlag,
                      stepsFlag,
                      grainFlag,
                      selfPlayFlag,
                      siegeFlag,
                      handMadeFlag,
                      flags::seed,
                      flags::threads},
            .run = runTrain};
}

} // namespace bagh
