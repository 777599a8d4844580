#include "tools/commands/subcommands.hpp"

#include "tools/cli/notation_flag.hpp"
#include "tools/cli/record_input.hpp"
#include "tools/match/players/engine_spec.hpp"
#include "tools/match/ratings/report.hpp"
#include "tools/match/ratings/result_reader.hpp"

#include <limits>

namespace bagh {
namespace {

constexpr double mostAnchorElo = 100'000;
constexpr double mostAdvantageElo = 2000;

RatingOptions readRatingOptions(const Arguments& arguments) {
    RatingOptions options;
    if (const auto anchor = arguments.text("anchor")) {
        const std::size_t sign = anchor->rfind('=');
        options.anchor = std::string(trim(std::string_view(*anchor).substr(0, sign)));
        if (sign != std::string::npos)
            options.anchorElo = orFailUsage(
                parseDecimal(trim(anchor->substr(sign + 1)), "the Elo of --anchor", -mostAnchorElo, mostAnchorElo));
    }
    if (const auto advantage = arguments.text("advantage"))
        options.advantage = orFailUsage(parseDecimal(*advantage, "--advantage", -mostAdvantageElo, mostAdvantageElo));
    return options;
}

struct GatheredResults {
    MeetingResults results;
    std::map<std::string_view, std::size_t> leftOut; ///< by the reason
    bool refused = false;

    void add(const std::string& path, std::size_t number, const Result<GameResult>& game) {
        if (!game) {
            printError(error("{}, game {}: {}", excerpt(path, 160), number, game.error().message));
            refused = true;
        } else if (game->outcome == GameOutcome::none) {
            ++leftOut["with no result"];
        } else if (game->meeting.goats.empty() || game->meeting.tigers.empty()) {
            ++leftOut["without both players' names"];
        } else if (game->meeting.goats == game->meeting.tigers) {
            ++leftOut["with one player on both sides"];
        } else {
            addResult(results, game->meeting, game->outcome);
        }
    }
};

GatheredResults gatherResults(const Arguments& arguments) {
    GatheredResults gathered;
    if (arguments.operands.empty() && isTerminal(Stream::input)) failUsage({"name a file of games to rate"});
    for (const std::string& path : arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands) {
        ResultReader reader(
            recordDefaults(arguments), arguments.has("replay"),
            [&](std::size_t number, const Result<GameResult>& game) { gathered.add(path, number, game); });
        LineReader lines = readLines(path);
        while (auto line = lines.next())
            reader.addLine(std::move(*line));
        if (const auto& fault = lines.fault()) fail(*fault);
        reader.finish();
    }
    return gathered;
}

ExitStatus runRatings(const Arguments& arguments) {
    const RatingOptions options = readRatingOptions(arguments);
    const GatheredResults gathered = gatherResults(arguments);
    for (const auto& [reason, count] : gathered.leftOut)
        printNote(fmt::format("Note: left out {} game{} {}.", count, count == 1 ? "" : "s", reason));
    if (gathered.results.empty()) fail({"there is no game to rate; each needs the tags White and Black, and a result"});

    const Ratings ratings = orFail(fitRatings(gathered.results, options));
    if (arguments.has(flags::json.name)) {
        for (const std::string& caveat : ratingCaveats(ratings))
            printNote(caveat);
        for (const Json& player : ratingsJson(ratings))
            printLine(formatJson(player));
    } else {
        print(describeRatings(ratings));
    }
    return gathered.refused ? ExitStatus::failed : ExitStatus::done;
}

} // namespace

Subcommand ratingsCommand() {
    return {.name = "ratings",
            .summary = "rate the players of recorded games",
            .operands = "[FILE...]",
            .maxOperands = std::numeric_limits<std::size_t>::max(),
            .description =
                "Fits the ratings of all players together, by maximum likelihood, with the advantage of a side and\n"
                "95% intervals. A lead of d is an expected score of 1/(1+10^(-d/400)). It reads the files or standard\n"
                "input, in any form that 'bagh review' does. A bad game is reported and the rest go on; the exit\n"
                "status is then 1.",
            .examples = {"bagh ratings games.pgn", "bagh ratings *.pgn --anchor greedy=1000 --json"},
            .topics = {OptionTopic::game, OptionTopic::drawRules},
            .flags = {{"anchor", "NAME[=ELO]", "fix this player's rating, by default at 0 (default: the mean is 0)"},
                      {"advantage", "ELO", "fix the goats' advantage, and do not fit it"},
                      {"replay", "", "check every move; else regular PGN is taken at its word"},
                      flags::notation,
                      flags::json},
            .run = runRatings};
}

} // namespace bagh
