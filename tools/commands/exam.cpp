#include "tools/commands/subcommands.hpp"

#include "engine/record/rule_tags.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "engine/system/this_process.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/cli/ordered_pool.hpp"
#include "tools/match/exam/marks.hpp"
#include "tools/match/game_clock.hpp"
#include "tools/match/players/roster.hpp"

#include <limits>
#include <variant>

namespace bagh {
namespace {

constexpr Milliseconds defaultMoveTime{100};
constexpr std::int64_t noLimit = std::numeric_limits<std::int64_t>::max();

/// This many bad lines before any good one show that the whole file is of another game, or no sample at all.
constexpr std::size_t badLinesToGiveUp = 10;

struct BadLine {
    std::size_t line = 0;
    Error cause;
};

using Outcome = std::variant<Attempt, BadLine>;
using ExamPool = OrderedPool<Outcome>;

/// `--engine` takes all the words up to the next flag, and so also a FILE that follows it.
Arguments withFileRecovered(Arguments arguments) {
    for (Arguments::Use& use : arguments.uses) {
        if (use.flag != "engine" || !arguments.operands.empty() || use.words.size() < 2 ||
            splitSetting(use.words.back()))
            continue;
        arguments.operands.push_back(use.words.back());
        use.words.pop_back();
    }
    return arguments;
}

EngineSpec readEngine(const Arguments& arguments) {
    EngineSpec common{.limits = arguments.limits()};
    if (!common.limits.any()) common.limits.moveTime = defaultMoveTime;
    const auto engines = readEngines(arguments, common);
    if (engines.size() > 1) failUsage({"an exam is for one --engine at a time"});
    common.command = "bagh";
    common.words = {ownPath()};
    return engines.empty() ? common : engines.front();
}

class Exam {
public:
    explicit Exam(const Arguments& arguments)
        : arguments_(arguments), engine_(readEngine(arguments)), seed_(arguments.seed()),
          left_(arguments.integer("count", 1, noLimit).value_or(noLimit)), json_(arguments.has(flags::json.name)),
          path_(arguments.operands.empty() ? "-" : arguments.operands.front()),
          lines_(readLines(path_, abandoned_.get_token())),
          reader_(arguments.settings.catalog, arguments.settings.rules(), chosenNotation(arguments)) {}

    ExitStatus run() {
        if (path_ == "-" && isTerminal(Stream::input))
            printNote("Type lines of the form FEN ; VALUE ; MOVES. Ctrl-D ends.");
        const Attempt first = firstQuestion();
        adoptRules(first.question.rules);

        Roster roster({engine_}, arguments_);
        askAll(roster, first);
        const bool logIsWhole = roster.dismiss();

        const std::string& name = roster.engines().front().name;
        print(json_ ? marks_.json(name) + "\n" : marks_.text(name));
        return refused_ || !logIsWhole ? ExitStatus::failed : ExitStatus::done;
    }

private:
    void askAll(Roster& roster, const Attempt& first) {
        const auto jobs = [&, begun = false]() mutable -> std::optional<ExamPool::Job> {
            auto next = std::exchange(begun, true) ? readOutcome() : first;
            if (!next) return std::nullopt;
            return [&, outcome = *std::move(next)](unsigned worker, const std::stop_token&) -> Outcome {
                const auto* const attempt = std::get_if<Attempt>(&outcome);
                return attempt != nullptr ? ask(*roster.teams()[worker].front(), *attempt) : outcome;
            };
        };
        ExamPool pool(static_cast<unsigned>(roster.teams().size()), jobs, abandoned_);
        while (const auto outcome = pool.next())
            std::visit([&](const auto& each) { show(each); }, *outcome);
    }

    [[noreturn]] void giveUp() const {
        const std::string source = path_ == "-" ? "the input" : quote(path_, 160);
        if (!refused_) fail(error("{} holds no labelled position; 'bagh sample' writes them", source));
        const Settings& settings = arguments_.settings;
        const Error cause = error("{} starts with no labelled position of {}", source, settings.variant.name);
        for (const Variant& variant : settings.catalog.variants()) {
            const auto read =
                SampleReader(settings.catalog, Rules(variant), chosenNotation(arguments_)).read(lastBadLine_);
            if (read && read->has_value())
                fail(error("{}; if it is of another game, try --variant {}", cause.message, variant.name));
        }
        fail(cause);
    }

    /// The file may name its own game, and the engine has to be told.
    void adoptRules(const Rules& rules) {
        Settings& settings = arguments_.settings;
        settings.variant = rules.variant();
        settings.house.goats = rules.goats() == rules.variant().goats ? 0 : rules.goats();
        settings.house.captures = rules.captures() == rules.variant().captures ? 0 : rules.captures();
    }

    Result<std::optional<LabelledPosition>> parse(const InputLine& line) {
        if (line.oversized) return line.oversizeError();
        auto labelled = reader_.read(line.text);
        if (!labelled) return labelled;
        const std::optional<LabelledPosition>& question = *labelled;
        if (!question) return labelled;
        const Rules& rules = question->rules;
        const std::vector<Tag> tags = ruleTags(rules, rules.start());
        if (rules_.empty()) rules_ = tags;
        if (tags != rules_) return error("its rules are not those of the first position, and an exam is of one game");
        return labelled;
    }

    /// The next position, yet to be asked, or the next bad line.
    std::optional<Outcome> readOutcome() {
        while (const auto line = left_ > 0 ? lines_.next() : std::nullopt) {
            auto labelled = parse(*line);
            if (!labelled) {
                lastBadLine_ = line->text;
                return BadLine{line->number, labelled.error()};
            }
            if (auto& question = *labelled) {
                --left_;
                return Attempt{line->number, *std::move(question)};
            }
        }
        if (const auto& fault = lines_.fault()) fail(*fault);
        return std::nullopt;
    }

    Attempt firstQuestion() {
        for (std::size_t badLines = 0; badLines < badLinesToGiveUp; ++badLines) {
            const auto outcome = readOutcome();
            if (!outcome) break;
            if (const auto* const attempt = std::get_if<Attempt>(&*outcome)) return *attempt;
            show(std::get<BadLine>(*outcome));
        }
        giveUp();
    }

    /// Each position is a new game, so that its answer does not depend on those before it.
    Attempt ask(Player& player, Attempt attempt) const {
        Allowance allowance{engine_.limits};
        if (const auto& control = engine_.limits.clock) {
            allowance.limits.clock = GameClock(*control).reading();
            allowance.flagFalls = GameClock(*control).left();
        }
        try {
            player.newGame(fmt::format("line {}", attempt.line), seed_ ^ scramble(attempt.line));
            attempt.move = player.choose(Game(attempt.question.rules, attempt.question.position), allowance).move;
        } catch (const Forfeit& forfeit) {
            attempt.fault = forfeit.what();
        }
        return attempt;
    }

    void show(const Attempt& attempt) {
        marks_.add(attempt);
        if (json_)
            printLine(attemptJson(attempt));
        else if (attempt.isWrong() && arguments_.has("show-wrong"))
            printLine(describeAttempt(attempt));
        else if (!attempt.move)
            printNote(describeAttempt(attempt));
    }

    void show(const BadLine& bad) {
        refused_ = true;
        printRefusal("line", bad.line, bad.cause, json_);
    }

    Arguments arguments_;
    EngineSpec engine_;
    std::uint64_t seed_;
    std::int64_t left_; ///< positions still to be read
    bool json_;
    std::string path_;

    std::stop_source abandoned_;
    LineReader lines_;
    SampleReader reader_;
    std::vector<Tag> rules_;
    std::string lastBadLine_;

    Marks marks_;
    bool refused_ = false;
};

} // namespace

Subcommand examCommand() {
    return {
        .name = "exam",
        .summary = "score any engine on labelled positions",
        .operands = "[FILE]",
        .maxOperands = 1,
        .description =
            "Asks an engine for a move in each position of FILE or standard input, and gives the share of its moves\n"
            "that lose value, by side and phase. The positions come from 'bagh sample', or are lines of the form\n"
            "FEN ; VALUE ; SOUND MOVES. The engine is given as for 'bagh match', and is Bagh itself by default.\n"
            "With no limit, it gets 100 ms for each.",
        .examples = {"bagh exam positions.jsonl --engine cmd='python3 bot.py' --show-wrong",
                     "bagh exam positions.jsonl --no-tables --depth 8"},
        .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::level, OptionTopic::threads,
                   OptionTopic::hash, OptionTopic::tables, OptionTopic::network},
        .flags = {{"engine", "KEY=VALUE...", "the engine and its settings", Arity::repeatedWords},
                  flags::moveTime,
                  flags::depth,
                  flags::nodes,
                  flags::notation,
                  {"count", "N", "ask only the first N positions"},
                  {"show-wrong", "", "list each wrong move, with the right ones"},
                  flags::concurrency,
                  flags::timeout,
                  flags::seed,
                  flags::log,
                  flags::json},
        .run = [](const Arguments& arguments) { return Exam(withFileRecovered(arguments)).run(); }};
}

} // namespace bagh
