#include "tools/cli/position_input.hpp"

#include "engine/record/lexer.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/tag_syntax.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/cli/ordered_pool.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

using LinePool = OrderedPool<std::pair<std::size_t, LineAnswer>>;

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

/// The lines that should hold a position.
class PositionLines {
public:
    /// With no reader, there are none.
    PositionLines(std::optional<LineReader> reader, WithNoLines withNoLines)
        : reader_(std::move(reader)), withNoLines_(withNoLines) {}

    std::optional<InputLine> next() {
        bool titled = false;
        while (auto line = reader_ ? reader_->next() : std::nullopt) {
            if (!line->oversized && isBlankOrComment(line->text)) continue;
            titled = !std::exchange(begun_, true) && !line->oversized && looksLikeTitle(line->text);
            if (!titled) return line;
            printNote(fmt::format("Note: line {} is taken for a title.", line->number));
        }
        if (const auto fault = reader_ ? reader_->fault() : std::nullopt) fail(*fault);
        if (titled) fail({"the input holds no position; one looks like 'startpos moves c3'"});
        if (std::exchange(begun_, true) || withNoLines_ == WithNoLines::sayNothing) return std::nullopt;
        reader_.reset();
        InputLine start;
        start.number = 1;
        start.text = "startpos";
        return start;
    }

private:
    std::optional<LineReader> reader_;
    WithNoLines withNoLines_;
    bool begun_ = false;
};

Result<PositionLine> readPositionLine(const InputLine& line, const Rules& rules, Notation notation) {
    if (line.oversized) return line.oversizeError();
    const std::string_view text = line.text;
    const std::size_t mark = text.find(';');
    if (const auto rule = statedRule(text))
        return error("a line cannot set {}; give the rules on the command line, as in --variant NAME", rule->name);
    auto game = readGame(rules, text.substr(0, mark), notation);
    if (!game) return game.error();
    PositionLine position{line.number, *std::move(game)};
    if (mark != std::string_view::npos) position.comment = trim(text.substr(mark + 1));
    return position;
}

} // namespace

ExitStatus answerPositions(const Arguments& arguments, WithNoLines withNoLines, const LineAnswerer& answer) {
    const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
    const Rules rules = arguments.settings.rules();
    const Notation notation = chosenNotation(arguments);
    const bool isTyped = path == "-" && isTerminal(Stream::input);
    const bool reads = !isTyped || !arguments.operands.empty() || withNoLines == WithNoLines::sayNothing;

    const std::stop_source abandoned;
    PositionLines lines(reads ? std::optional(readLines(path, abandoned.get_token())) : std::nullopt, withNoLines);
    const auto nextJob = [&]() -> std::optional<LinePool::Job> {
        auto next = lines.next();
        if (!next) return std::nullopt;
        return [&, line = *std::move(next)](unsigned worker, const std::stop_token& stop) {
            auto position = readPositionLine(line, rules, notation);
            return std::pair(line.number,
                             position ? answer(*std::move(position), worker, stop) : LineAnswer{position.error()});
        };
    };
    LinePool pool(arguments.threads(), nextJob, abandoned);
    if (isTyped && reads) printNote("Type one position a line, such as 'startpos moves c3'. Ctrl-D ends.");

    bool refused = false;
    bool damaged = false;
    while (const auto done = pool.next()) {
        const auto& [text, tableFault] = done->second;
        if (tableFault && !std::exchange(damaged, true))
            printError(error("{}; what that part holds is estimated", tableFault->message));
        refused = refused || !text;
        if (text)
            printLine(*text);
        else
            printRefusal("line", done->first, text.error(), arguments.has(flags::json.name));
    }
    return refused || damaged ? ExitStatus::failed : ExitStatus::done;
}

} // namespace bagh
