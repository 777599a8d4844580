#include "tools/play/terminal/screen.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/text.hpp"
#include "engine/system/stream.hpp"
#include "protocol/views/board_text.hpp"
#include "tools/play/terminal/words.hpp"

#include <cstdlib>

namespace bagh {
namespace {

constexpr std::size_t lineWidth = 78;

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return value == nullptr ? "" : value;
}

/// A drawing names its points in lower case, so the capitals are the pieces.
std::string coloured(std::string_view line) {
    std::string text;
    std::string_view current;
    for (const char mark : line) {
        std::string_view style = std::string_view("-|/\\+.'X ").find(mark) == std::string_view::npos ? "0" : "0;2";
        if (mark == 'T' || mark == 'G') style = mark == 'T' ? "0;1;31" : "0;1;36";
        if (std::exchange(current, style) != style) text += fmt::format("\x1b[{}m", style);
        text += mark;
    }
    return text + "\x1b[0m";
}

std::string paragraph(int number, std::string_view sentences) {
    std::string text = fmt::format("{}.", number);
    std::size_t column = text.size();
    for (const std::string_view word : splitWords(sentences)) {
        const bool wraps = column + word.size() >= lineWidth;
        text.append(wraps ? "\n   " : " ").append(word);
        column = (wraps ? 3 : column + 1) + word.size();
    }
    return text + '\n';
}

} // namespace

bool wantsColour() {
    return isTerminal(Stream::output) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::string drawRoom(const Room& room, bool inColour) {
    const Game& game = room.game;
    const Position position = game.position();
    std::string text = "\n";
    for (const std::string& line : drawBoard(game.board(), position))
        text += (inColour ? coloured(line) : line) + '\n';
    text += '\n' + say({"terminal.counts",
                        {{"hand", std::to_string(position.hand)},
                         {"captured", std::to_string(position.captured)},
                         {"target", std::to_string(game.rules().captures())},
                         {"trapped", std::to_string(trappedTigers(game.board(), position).size())},
                         {"tigers", std::to_string(game.rules().tigers())}}});
    if (!room.isOver()) return text + '\n' + say({fmt::format("turn.{}", sideName(position.side))}) + ".\n";
    return fmt::format("{}\n{}. {}\n{}\n", text, say({fmt::format("result.{}", outcomeName(room.outcome()))}),
                       say(room.ending()), say({"terminal.over"}));
}

std::string describeRules(const Rules& rules) {
    const Phrase::Values counts{{"goats", std::to_string(rules.goats())},
                                {"tigers", std::to_string(rules.tigers())},
                                {"captures", std::to_string(rules.captures())}};
    const std::string repetition =
        fmt::format("repetition_{}", repetitionNames[static_cast<std::size_t>(rules.repetition())]);
    std::string text;
    int number = 0;
    for (const char* const topic : {"start", "place", "slide", "jump", "tigers_win", "goats_win", repetition.c_str()})
        text += paragraph(++number, say({fmt::format("rule.{}", topic), counts}));
    if (rules.quietLimit() > 0)
        text += paragraph(++number, say({"rule.quiet_limit", {{"limit", std::to_string(rules.quietLimit())}}}));
    return text;
}

} // namespace bagh
