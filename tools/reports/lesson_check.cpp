#include "tools/reports/lesson_check.hpp"

#include "protocol/settings/table_cache.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/play/lessons/lessons.hpp"

#include <map>

namespace bagh {
namespace {

class Checker {
public:
    Checker(Settings settings, bool wantsPlainness) : settings_(std::move(settings)), wantsPlainness_(wantsPlainness) {}

    void check(std::string_view label, const Result<Lesson>& lesson) {
        const Status proved = lesson ? prove(*lesson) : lesson.error();
        if (!proved) printError(error("{}: {}", label, proved.error().message));
        if (proved) ++(lesson->tip.empty() ? puzzles_ : tips_);
        faults_ += proved ? 0 : 1;
    }

    /// Few people have the tables of the large games that start full, so their built-in puzzles may go unproved.
    void checkBuiltIn(std::string_view label, const Lesson& lesson) {
        const Rules& rules = lesson.puzzle.rules;
        if (startsFull(rules) && !tablesFor(rules))
            ++skipped_[rules.variant().name];
        else
            check(label, lesson);
    }

    [[nodiscard]] ExitStatus finish() const {
        for (const auto& [variant, count] : skipped_)
            printNote(fmt::format("Left out: {} puzzles that need 'bagh solve --variant {}'.", count, variant));
        if (puzzles_ + tips_ + faults_ == 0) fail(error("there is no puzzle to check"));
        printLine(fmt::format("Puzzles proved: {}. Tips proved: {}. Wrong: {}.", puzzles_, tips_, faults_));
        return faults_ == 0 ? ExitStatus::done : ExitStatus::failed;
    }

private:
    std::shared_ptr<const Tables> tablesFor(const Rules& rules) {
        settings_.variant = rules.variant();
        settings_.house = {rules.goats(), rules.captures()};
        return orFail(tables_.open(settings_, rules));
    }

    Status prove(const Lesson& lesson) {
        const Rules& rules = lesson.puzzle.rules;
        const auto tables = tablesFor(rules);
        if (!tables) failForTables(settings_);
        if (auto plain = wantsPlainness_ ? provePlainness(lesson.puzzle, *tables) : Status(); !plain) return plain;
        if (lesson.tip.empty()) return provePuzzle(lesson.puzzle, *tables);
        if (auto proved = proveAnswers(lesson.puzzle, *tables); !proved || lesson.habit.empty()) return proved;

        // Samples are played from the variant's own start, which tables that it shares with another may not have.
        auto& samples = samples_[fmt::format("{} {} {}", rules.variant().name, rules.goats(), rules.captures())];
        if (samples.empty()) samples = orFail(habitSamples(*requireTables(settings_)));
        const auto score = scoreHabit(lesson.habit, rules, samples);
        if (!score) return score.error();
        if (*score == lesson.score) return {};
        return error(R"(its habit scores "positions":{},"following":{},"ignoring":{})", score->positions,
                     score->following, score->ignoring);
    }

    Settings settings_;
    bool wantsPlainness_; ///< not asked of a user's puzzles, which an earlier release may have made
    TableCache tables_;
    std::map<std::string, std::vector<Sample>> samples_;
    std::map<std::string, int> skipped_; ///< by variant
    int puzzles_ = 0;
    int tips_ = 0;
    int faults_ = 0;
};

} // namespace

ExitStatus checkLessons(const Arguments& arguments) {
    Checker checker(arguments.settings, arguments.operands.empty());
    if (arguments.operands.empty()) {
        int number = 0;
        for (const Lesson& lesson : builtInPuzzles())
            checker.checkBuiltIn(fmt::format("puzzle {}", ++number), lesson);
        for (const Lesson& lesson : builtInTips())
            checker.check("tip " + lesson.tip, lesson);
        return checker.finish();
    }
    LineReader lines = readLines(arguments.operands.front());
    while (const auto line = lines.next())
        if (!isBlankOrComment(line->text))
            checker.check(fmt::format("line {}", line->number),
                          line->oversized ? line->oversizeError()
                                          : parseLesson(line->text, arguments.settings.catalog));
    if (const auto& fault = lines.fault()) fail(*fault);
    return checker.finish();
}

} // namespace bagh
