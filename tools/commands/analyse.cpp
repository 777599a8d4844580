#include "tools/commands/subcommands.hpp"

#include "tools/cli/notation_flag.hpp"
#include "tools/cli/position_input.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/finding.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

constexpr std::uint64_t nodesPerLine = 1'000'000;

/// Answers lines, on as many threads at once as the command line asks for.
class Analyst {
public:
    explicit Analyst(const Arguments& arguments)
        : limits_(arguments.limits()), exact_(arguments.has("exact")), json_(arguments.has(flags::json.name)),
          hashMiB_(arguments.settings.hashMiB), searchers_(arguments.threads()) {
        const Settings& settings = arguments.settings;
        options_ =
            settings.searchOptions(exact_ ? requireTables(settings) : orFail(settings.openTables(settings.rules())));
        options_.threads = 1; // the threads take a line each, so that an answer does not depend on them
        if (exact_ && settings.level < fullStrength)
            failUsage(error("--exact needs level {}, which alone uses the tables", fullStrength));
        if (arguments.has("all-moves")) options_.multiPv = everyLine;
        if (!limits_.any()) limits_ = exact_ ? Limits{.depth = 1} : Limits{.nodes = nodesPerLine};
    }

    LineAnswer answer(PositionLine line, unsigned worker, const std::stop_token& stop) {
        Finding finding{.line = line.number, .game = std::move(line.game), .comment = std::move(line.comment)};
        finding.report = freshSearcher(worker).search(finding.game, limits_, options_, {.stop = stop});
        if (exact_ && !isExact(finding))
            return {finding.report.tableFault.value_or(
                error("no exact value: the draw rules or the moves so far may change the tables'"))};
        const bool listMoves = options_.multiPv > 1;
        return {json_ ? findingJson(finding, listMoves) : findingText(finding, listMoves), finding.report.tableFault};
    }

private:
    static bool isExact(const Finding& finding) {
        return finding.game.isOver() ||
               std::ranges::all_of(finding.report.lines, [](const Line& line) { return line.exact.has_value(); });
    }

    /// It remembers no earlier line, or an answer would depend on which thread took what.
    Searcher& freshSearcher(unsigned worker) {
        std::optional<Searcher>& searcher = searchers_[worker];
        if (!searcher) return searcher.emplace(hashMiB_);
        searcher->clear();
        return *searcher;
    }

    Limits limits_;
    SearchOptions options_;
    bool exact_;
    bool json_;
    std::size_t hashMiB_;
    std::vector<std::optional<Searcher>> searchers_; ///< by worker
};

ExitStatus runAnalyse(const Arguments& arguments) {
    Analyst analyst(arguments);
    return answerPositions(arguments, WithNoLines::sayNothing, std::bind_front(&Analyst::answer, &analyst));
}

} // namespace

Subcommand analyseCommand() {
    return {.name = "analyse",
            .summary = "find the best move in each position of a file or a pipe",
            .operands = "[FILE]",
            .maxOperands = 1,
            .description =
                "Reads one position a line, from FILE or standard input: a FEN or 'startpos', then optionally\n"
                "'moves ...'; or moves alone, which are played from the start.\n"
                "Text after ';' comes back as a comment, and a title, blank lines and '#' lines are skipped.\n"
                "Answers come in order. A bad line is reported and the rest go on; the exit status is then 1.\n"
                "With no limit, each position gets a million nodes.",
            .examples = {"echo 'startpos moves c3' | bagh analyse --depth 12",
                         "bagh analyse positions.txt --exact --all-moves --json"},
            .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::level, OptionTopic::style,
                       OptionTopic::network, OptionTopic::hash, OptionTopic::lines, OptionTopic::tables},
            .flags = {flags::depth,
                      flags::nodes,
                      flags::moveTime,
                      {"all-moves", "", "value every move"},
                      {"exact", "", "fail rather than estimate; needs the tables"},
                      flags::json,
                      flags::notation,
                      flags::threads},
            .run = runAnalyse};
}

} // namespace bagh
