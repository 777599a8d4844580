#include "tools/commands/subcommands.hpp"

#include "engine/record/lexer.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/tag_syntax.hpp"
#include "engine/support/text.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/cli/ordered_pool.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/finding.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

constexpr std::uint64_t nodesPerLine = 1'000'000;

struct LineAnswer {
    std::size_t line = 0;
    Result<std::string> text;
    std::optional<Error> tableFault;
};

using AnalysisPool = OrderedPool<LineAnswer>;

/// Answers lines, on as many threads at once as the command line asks for.
class Analyst {
public:
    explicit Analyst(const Arguments& arguments)
        : rules_(arguments.settings.rules()), notation_(chosenNotation(arguments)), limits_(arguments.limits()),
          exact_(arguments.has("exact")), json_(arguments.has(flags::json.name)), hashMiB_(arguments.settings.hashMiB),
          searchers_(arguments.threads()) {
        const Settings& settings = arguments.settings;
        options_ = settings.searchOptions(exact_ ? requireTables(settings) : orFail(settings.openTables(rules_)));
        options_.threads = 1; // the threads take a line each, so that an answer does not depend on them
        if (exact_ && settings.level < fullStrength)
            failUsage(error("--exact needs level {}, which alone uses the tables", fullStrength));
        if (arguments.has("all-moves")) options_.multiPv = everyLine;
        if (!limits_.any()) limits_ = exact_ ? Limits{.depth = 1} : Limits{.nodes = nodesPerLine};
    }

    LineAnswer answer(const InputLine& line, unsigned worker, const std::stop_token& stop) {
        if (line.oversized) return {line.number, line.oversizeError()};
        const std::string_view text = line.text;
        const std::size_t mark = text.find(';');
        if (const auto rule = statedRule(text))
            return {line.number, error("a line cannot set {}; give the rules on the command line, as in --variant NAME",
                                       rule->name)};
        auto game = readGame(rules_, text.substr(0, mark), notation_);
        if (!game) return {line.number, game.error()};

        Finding finding{line.number, *std::move(game)};
        if (mark != std::string_view::npos) finding.comment = trim(text.substr(mark + 1));
        finding.report = freshSearcher(worker).search(finding.game, limits_, options_, {.stop = stop});
        if (exact_ && !isExact(finding))
            return {line.number, finding.report.tableFault.value_or(error(
                                     "no exact value: the draw rules or the moves so far may change the tables'"))};
        const bool listMoves = options_.multiPv > 1;
        return {line.number, json_ ? findingJson(finding, listMoves) : findingText(finding, listMoves),
                finding.report.tableFault};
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

    Rules rules_;
    Notation notation_;
    Limits limits_;
    SearchOptions options_;
    bool exact_;
    bool json_;
    std::size_t hashMiB_;
    std::vector<std::optional<Searcher>> searchers_; ///< by worker
};

/// Words with nothing of a position or a move among them. One word in lower case is more likely a slip.
bool looksLikeTitle(std::string_view line) {
    const auto words = splitWords(line.substr(0, line.find(';')));
    const auto isData = [](std::string_view word) {
        return looksLikeFenField(word) || equalsIgnoreCase(word, "startpos") || equalsIgnoreCase(word, "fen") ||
               (looksLikeMove(word) && word.size() > 3);
    };
    const std::size_t colon = line.find(':');
    if (statedRule(line) || (colon != std::string_view::npos && countOnlyMoves(line.substr(colon + 1)) > 0))
        return false;
    if (words.empty() || countOnlyMoves(line) > 0 || std::ranges::any_of(words, isData) ||
        std::ranges::all_of(words, looksLikeMove))
        return false;
    const bool listsMoves = words.size() > 2 && equalsIgnoreCase(words[1], "moves") && looksLikeMove(words[2]);
    return !listsMoves && (words.size() > 1 || toLower(words[0]) != words[0]);
}

AnalysisPool::Source lineJobs(LineReader reader, Analyst& analyst) {
    return [reader = std::move(reader), &analyst, begun = false]() mutable -> std::optional<AnalysisPool::Job> {
        bool titled = false;
        while (auto line = reader.next()) {
            if (!line->oversized && isBlankOrComment(line->text)) continue;
            titled = !std::exchange(begun, true) && !line->oversized && looksLikeTitle(line->text);
            if (titled) {
                printNote(fmt::format("Note: line {} is taken for a title.", line->number));
                continue;
            }
            return [line = *std::move(line), &analyst](unsigned worker, const std::stop_token& stop) {
                return analyst.answer(line, worker, stop);
            };
        }
        if (const auto& fault = reader.fault()) fail(*fault);
        if (titled) fail({"the input holds no position; one looks like 'startpos moves c3'"});
        return std::nullopt;
    };
}

ExitStatus runAnalyse(const Arguments& arguments) {
    const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
    const bool json = arguments.has(flags::json.name);
    Analyst analyst(arguments);
    const std::stop_source abandoned;
    AnalysisPool pool(arguments.threads(), lineJobs(readLines(path, abandoned.get_token()), analyst), abandoned);
    if (path == "-" && isTerminal(Stream::input))
        printNote("Type one position a line, such as 'startpos moves c3'. Ctrl-D ends.");

    bool refused = false;
    bool damaged = false;
    while (const auto answer = pool.next()) {
        if (answer->tableFault && !std::exchange(damaged, true))
            printError(error("{}; what that part holds is estimated", answer->tableFault->message));
        refused = refused || !answer->text;
        if (answer->text)
            printLine(*answer->text);
        else
            printRefusal("line", answer->line, answer->text.error(), json);
    }
    return refused || damaged ? ExitStatus::failed : ExitStatus::done;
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
