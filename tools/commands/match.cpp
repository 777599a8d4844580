#include "tools/commands/subcommands.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/cli/record_input.hpp"
#include "tools/match/merge.hpp"
#include "tools/match/runner.hpp"
#include "tools/match/summary.hpp"

namespace bagh {
namespace {

constexpr std::int64_t usualGames = 100;
constexpr std::int64_t usualSprtGames = 100'000;
constexpr std::int64_t usualMaxPlies = 400;
constexpr std::int64_t mostPlies = 100'000; ///< so that a `position` line stays within 1 MiB
constexpr std::int64_t usualMarginMs = 100;

/// The words of all the uses of a flag.
std::vector<std::string> wordsOf(const Arguments& arguments, std::string_view flag) {
    std::vector<std::string> words;
    for (const auto& use : arguments.all(flag))
        words.insert(words.end(), use.begin(), use.end());
    return words;
}

std::optional<Sprt> readSprt(const Arguments& arguments) {
    if (!arguments.has("sprt")) return std::nullopt;
    return orFailUsage(parseSprt(wordsOf(arguments, "sprt")));
}

std::vector<EngineSpec> readMatchEngines(const Arguments& arguments) {
    EngineSpec common{.limits = arguments.limits()};
    if (arguments.has("tc") || !common.limits.any())
        common.limits.clock = orFailUsage(parseTimeControl(arguments.text("tc").value_or("1+0.01")));
    auto engines = readEngines(arguments, orFailUsage(parseEngineSpec(wordsOf(arguments, "each"), common)));
    if (engines.size() < 2 || std::ssize(engines) > maxEngines)
        failUsage(error("a match needs 2 to {} uses of --engine, not {}", maxEngines, engines.size()));
    if (engines.size() > 2 && arguments.has("sprt")) failUsage({"--sprt compares two engines, and no more"});
    return engines;
}

MatchPlan readPlan(const Arguments& arguments, std::size_t engines) {
    const auto sprt = readSprt(arguments);
    const auto games = arguments.integer("games", 1, maxGamesPerPairing).value_or(sprt ? usualSprtGames : usualGames);
    const auto maxPlies = arguments.integer("max-plies", 1, mostPlies).value_or(usualMaxPlies);
    const auto margin = arguments.integer("time-margin", 0, 3'600'000).value_or(usualMarginMs);
    return {.rules = arguments.settings.rules(),
            .schedule =
                Schedule(engines, games, arguments.has("gauntlet") ? MatchFormat::gauntlet : MatchFormat::roundRobin),
            .shard = orFailUsage(parseShard(arguments.text("shard").value_or("1/1"))),
            .referee = {static_cast<std::size_t>(maxPlies), Milliseconds(margin)},
            .seed = arguments.seed(),
            .sprt = sprt,
            .json = arguments.has(flags::json.name)};
}

void checkFlags(const Arguments& arguments) {
    const auto out = arguments.text("out");
    if (arguments.has("resume") && !out) failUsage({"--resume needs the --out file to carry on"});
    if (arguments.has("openings") && arguments.has("opening-plies"))
        failUsage({"--opening-plies is for generated openings, not for those of --openings"});
    const auto log = arguments.text(flags::log.name);
    const auto resolved = [](const std::string& path) { return weakly_canonical(std::filesystem::absolute(path)); };
    if (out && log && resolved(*out) == resolved(*log)) failUsage({"--out and --log name the same file"});
}

/// Without a fixed seed, the parts of one match must still agree on it.
void settleSeed(MatchPlan& plan, const Arguments& arguments, const GameFile* file) {
    if (arguments.integer(flags::seed.name, 0, std::numeric_limits<std::int64_t>::max()).value_or(0) != 0) return;
    if (file != nullptr && !file->earlier().empty())
        plan.seed = file->earlier().front().seed;
    else if (arguments.has("shard"))
        plan.seed = 1;
}

Openings makeOpenings(const Arguments& arguments, const MatchPlan& plan) {
    if (const auto path = arguments.text("openings")) return {*path, recordDefaults(arguments)};
    const auto plies = arguments.integer("opening-plies", 0, 200);
    return {plan.rules, plan.seed, plies ? std::optional(static_cast<int>(*plies)) : std::nullopt, plan.tables};
}

ExitStatus conclude(const Arguments& arguments, const Standings& standings, bool flawed) {
    const auto sprt = readSprt(arguments);
    print(arguments.has(flags::json.name) ? standingsJson(standings, sprt) + "\n" : describeStandings(standings, sprt));
    return flawed ? ExitStatus::failed : ExitStatus::done;
}

ExitStatus merge(const Arguments& arguments) {
    for (const Arguments::Use& use : arguments.uses)
        if (use.flag != "merge" && use.flag != "out" && use.flag != "sprt" && use.flag != flags::json.name)
            failUsage(error("--merge plays no games, and takes only --out, --sprt and --json, not --{}", use.flag));
    const Merged merged = mergeMatch(wordsOf(arguments, "merge"), arguments.text("out"), readSprt(arguments));
    return conclude(arguments, merged.standings, !merged.whole);
}

ExitStatus runMatch(const Arguments& arguments) {
    if (arguments.text("out") == "-")
        failUsage({"--out needs a file's name, not '-', since the results go to standard output"});
    if (arguments.has("merge")) return merge(arguments);
    checkFlags(arguments);
    std::vector<EngineSpec> engines = readMatchEngines(arguments);
    MatchPlan plan = readPlan(arguments, engines.size());

    const auto out = arguments.text("out");
    const auto purpose = arguments.has("resume") ? GameFile::Purpose::resume : GameFile::Purpose::start;
    const auto file = out ? std::make_unique<GameFile>(*out, purpose) : nullptr;
    settleSeed(plan, arguments, file.get());
    plan.tables = orFail(arguments.settings.openTables(plan.rules));
    Openings openings = makeOpenings(arguments, plan);
    Roster roster(std::move(engines), arguments);
    const Standings standings = runMatch(plan, roster, openings, file.get());
    const bool logIsWhole = roster.dismiss();
    if (file) file->finish();
    return conclude(arguments, standings, openings.skippedAny() || !logIsWhole);
}

} // namespace

Subcommand matchCommand() {
    return {
        .name = "match",
        .summary = "play engines against each other",
        .description =
            "Plays UCI or UGI engines against each other, with each opening from both sides; three or more play\n"
            "a round robin or a gauntlet, and end with ratings. An engine that crashes, stalls, floods or moves\n"
            "illegally forfeits that game.\n"
            "\n"
            "An engine's settings are cmd=COMMAND (or the built-in random or greedy), args=, dir=, name=,\n"
            "proto=uci|ugi, option.NAME=VALUE, and limits of its own: tc=, movetime=, depth=, nodes=.\n"
            "The rules, --level, --threads, --hash and the flags of the tables and the network also go to each\n"
            "engine that has such an option.",
        .examples = {"bagh match --engine cmd=bagh --engine cmd=greedy --games 20 --tc 1+0.01 --out games.pgn",
                     "bagh match --engine cmd='python3 bot.py' --engine cmd=random --movetime 100 --log bot.log",
                     "bagh match --engine cmd=./new --engine cmd=./old --sprt elo0=0 elo1=10 --concurrency 4",
                     "bagh match --merge shard-*.pgn --out games.pgn"},
        .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::level, OptionTopic::threads,
                   OptionTopic::hash, OptionTopic::tables, OptionTopic::network},
        .flags = {{"engine", "KEY=VALUE...", "an engine and its settings", Arity::repeatedWords},
                  {"each", "KEY=VALUE...", "settings for every engine", Arity::repeatedWords},
                  {"gauntlet", "", "play only the first engine against each of the rest"},
                  {"games", "N", "games between each two engines (default: 100, or 100000 with --sprt)"},
                  {"tc", "[MOVES/]S[+INC]", "the clock, in seconds (default: 1+0.01, if there is no other limit)"},
                  flags::moveTime,
                  flags::depth,
                  flags::nodes,
                  {"time-margin", "MS", "how far below zero a clock may go (default: 100)"},
                  flags::timeout,
                  {"max-plies", "N", "draw a game at this length (default: 400)"},
                  {"openings", "FILE", "positions or lists of moves, one a line, or game records"},
                  {"opening-plies", "N", "the length of generated openings (default: 4, and more as they run out)"},
                  flags::notation,
                  {"sprt", "KEY=VALUE...",
                   "stop once a test is decided: elo0=0 elo1=5 alpha=0.05 beta=0.05 model=logistic",
                   Arity::repeatedWords},
                  flags::concurrency,
                  flags::seed,
                  {"out", "FILE", "save each game as it ends; never overwrites"},
                  {"resume", "", "play only the games that --out does not hold yet"},
                  {"shard", "I/N", "play only part I of N, from 1 (the default seed is then 1)"},
                  {"merge", "FILE...", "join and score the files of a match, and play nothing", Arity::repeatedWords},
                  flags::log,
                  flags::json},
        .run = runMatch};
}

} // namespace bagh
