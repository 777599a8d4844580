#include "tools/commands/subcommands.hpp"

#include "engine/support/text.hpp"
#include "protocol/settings/table_cache.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/cli/ordered_pool.hpp"
#include "tools/cli/record_input.hpp"
#include "tools/reports/review.hpp"

#include <set>

namespace bagh {
namespace {

constexpr std::uint64_t nodesPerMove = 500'000;

struct ReviewedGame {
    std::size_t game = 0;
    Result<std::string> text;
    std::optional<Error> tableFault;
    std::vector<std::string> caveats;
};

using ReviewPool = OrderedPool<ReviewedGame>;

/// Reviews games, on as many threads at once as the command line asks for.
class Critic {
public:
    explicit Critic(const Arguments& arguments)
        : settings_(arguments.settings), limits_(arguments.limits()), json_(arguments.has(flags::json.name)),
          annotates_(arguments.has("annotate")), searchers_(arguments.threads()) {
        if (json_ && annotates_) failUsage({"--annotate writes records, so it cannot go with --json"});
        if (!limits_.any()) limits_.nodes = nodesPerMove;
    }

    ReviewedGame answer(const RecordEntry& entry, unsigned worker, const std::stop_token& stop) {
        if (!entry.record) return {entry.number, entry.record.error()};
        const Record& record = *entry.record;
        std::optional<Searcher>& kept = searchers_[worker];
        Searcher& searcher = kept ? *kept : kept.emplace(settings_.hashMiB);
        const OpenedTables tables = tables_.open(settings_, record.game.rules());
        const SearchOptions aids = settings_.searchOptions(tables ? *tables : nullptr);
        const Review review = reviewGame(record.game, searcher, limits_, aids, stop);
        std::string text;
        if (annotates_) {
            text = formatRecord(annotated(record, review, [&](const Game& game, const GradedMove& move) {
                return betterLine(game, move, searcher, limits_, aids, stop);
            }));
            text.pop_back(); // it is printed as a line
        } else {
            text = (json_ ? reviewJson : reviewText)(entry.number, record, review);
        }
        return {entry.number, std::move(text), tables ? review.tableFault : tables.error(), entry.caveats};
    }

private:
    const Settings& settings_;
    Limits limits_;
    bool json_;
    bool annotates_;
    std::vector<std::optional<Searcher>> searchers_; ///< by worker
    TableCache tables_;
};

ReviewPool::Source gameJobs(RecordStream& stream, Critic& critic) {
    return [&stream, &critic]() -> std::optional<ReviewPool::Job> {
        auto entry = stream.next();
        if (!entry) return std::nullopt;
        return [entry = *std::move(entry), &critic](unsigned worker, const std::stop_token& stop) {
            return critic.answer(entry, worker, stop);
        };
    };
}

ExitStatus runReview(const Arguments& arguments) {
    const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
    const bool json = arguments.has(flags::json.name);
    Critic critic(arguments);
    const std::stop_source abandoned;
    RecordStream stream(path, recordDefaults(arguments), abandoned.get_token());
    ReviewPool pool(arguments.threads(), gameJobs(stream, critic), abandoned);
    if (path == "-" && isTerminal(Stream::input)) printNote("Type a game's moves, such as 'c3 a1b2 d3'. Ctrl-D ends.");

    std::size_t games = 0;
    bool refused = false;
    std::set<std::string> tableFaults;
    while (const auto answer = pool.next()) {
        ++games;
        if (const auto& fault = answer->tableFault; fault && tableFaults.insert(fault->message).second)
            printError(error("{}; the grades that need it are estimated", fault->message));
        for (const std::string& caveat : answer->caveats)
            printNote(fmt::format("Note: game {}: {}.", answer->game, caveat));
        refused = refused || !answer->text;
        if (answer->text)
            printLine(*answer->text);
        else
            printRefusal("game", answer->game, answer->text.error(), json);
    }
    if (games == 0)
        fail(
            error("{} holds no game; one looks like '1. c3 a1b2 2. d3'", path == "-" ? "the input" : quote(path, 160)));
    return refused || !tableFaults.empty() ? ExitStatus::failed : ExitStatus::done;
}

} // namespace

Subcommand reviewCommand() {
    return {
        .name = "review",
        .summary = "grade each move of recorded games",
        .operands = "[FILE]",
        .maxOperands = 1,
        .description =
            "Grades each move of the games in FILE or standard input, and names the move that lost each game and\n"
            "what was right. It reads PGN, a CSV with a game in each row, and lists of moves in several\n"
            "notations. With tables ('bagh solve') the grades are exact; without, each move gets a search, by\n"
            "default of 500000 nodes. A bad game is reported and the rest go on; the exit status is then 1.",
        .examples = {"echo 'c3 a1b2 d3 b2d4' | bagh review", "bagh review games.pgn --json | jq .losing_move",
                     "bagh review games.pgn --annotate > annotated.pgn"},
        .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::hash, OptionTopic::tables,
                   OptionTopic::network},
        .flags = {flags::depth,
                  flags::nodes,
                  flags::moveTime,
                  {"annotate", "", "write the games again, with a mark, a comment and a better line at each mistake"},
                  flags::json,
                  flags::notation,
                  flags::threads},
        .run = runReview};
}

} // namespace bagh
