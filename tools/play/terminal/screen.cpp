#include "tools/play/terminal/screen.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/text.hpp"
#include "engine/system/stream.hpp"
#include "protocol/views/board_text.hpp"
#include "tools/play/terminal/words.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace bagh {
namespace {

constexpr std::size_t lineWidth = 78;

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return value == nullptr ? "" : value;
}

/// A drawing names its points in lower case, so the capitals are the pieces, and a number with no letter is a stack.
std::string coloured(std::string_view line) {
    std::string text;
    std::string_view current;
    bool isInName = false;
    for (const char mark : line) {
        const bool isNumber = mark >= '0' && mark <= '9';
        if (!isNumber) isInName = mark >= 'a' && mark <= 'z';
        std::string_view style = std::string_view("-|/\\+.'X ").find(mark) == std::string_view::npos ? "0" : "0;2";
        if (mark == 'T' || mark == 'G' || (isNumber && !isInName)) style = mark == 'T' ? "0;1;31" : "0;1;36";
        if (std::exchange(current, style) != style) text += fmt::format("\x1b[{}m", style);
        text += mark;
    }
    return text + "\x1b[0m";
}

std::string paragraph(std::string_view lead, std::string_view sentences) {
    std::string text(lead);
    std::size_t column = text.size();
    for (const std::string_view word : splitWords(sentences)) {
        const bool wraps = column + word.size() >= lineWidth;
        text.append(wraps ? "\n   " : " ").append(word);
        column = (wraps ? 3 : column + 1) + word.size();
    }
    return text + '\n';
}

std::string describeStart(const Position& start) {
    if (start.tigersInHand == 0 && start.goats.empty() && start.side == Side::goats)
        return say({"rule.start", {{"goats", std::to_string(start.hand)}}});
    const std::vector<std::pair<std::string, int>> groups{{"rule.tigers_set", start.tigers.size()},
                                                          {"rule.tigers_in_hand", start.tigersInHand},
                                                          {"rule.goats_set", start.goatsOnBoard()},
                                                          {"rule.goats_in_hand", start.hand}};
    std::string text;
    for (const auto& [key, count] : groups)
        if (count > 0) text += say({key, {{"count", std::to_string(count)}}}) + ' ';
    return text + say({fmt::format("rule.{}_first", sideName(start.side))});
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
    if (position.tigersInHand > 0)
        text += '\n' + say({"terminal.tigers_in_hand", {{"count", std::to_string(position.tigersInHand)}}});
    if (!room.isOver()) return text + '\n' + say({fmt::format("turn.{}", sideName(position.side))}) + ".\n";
    return fmt::format("{}\n{}. {}\n{}\n", text, say({fmt::format("result.{}", outcomeName(room.outcome()))}),
                       say(room.ending()), say({"terminal.over"}));
}

std::string describeRules(const Rules& rules) {
    const Position start = rules.start();
    const Phrase::Values counts{{"goats", std::to_string(start.hand)},
                                {"captures", std::to_string(rules.captures())},
                                {"limit", std::to_string(rules.quietLimit())}};
    const bool placesGoats = start.hand > 0;
    const bool mayRepeat = rules.repetition() == Repetition::off;
    const std::string repetition =
        fmt::format("rule.repetition_{}{}", repetitionNames[static_cast<std::size_t>(rules.repetition())],
                    placesGoats || mayRepeat ? "" : "_set");
    const std::vector<std::pair<bool, std::string>> topics{
        {start.tigersInHand > 0, "rule.place_tiger"},
        {placesGoats, "rule.place"},
        {true, placesGoats && start.tigersInHand == 0 ? "rule.slide" : "rule.slide_plain"},
        {true, rules.hasChains() ? "rule.first_jump" : "rule.jump"},
        {rules.hasChains(), "rule.chain"},
        {rules.hasStacks(), "rule.stack"},
        {true, "rule.tigers_win"},
        {true, "rule.goats_win"},
        {true, repetition},
        {rules.quietLimit() > 0, "rule.quiet_limit"}};
    std::string text = paragraph("1.", describeStart(start));
    int number = 1;
    for (const auto& [applies, key] : topics)
        if (applies) text += paragraph(fmt::format("{}.", ++number), say({key, counts}));
    return text;
}

std::string describeOrigin(const Variant& variant) {
    std::string text;
    for (const auto& [fact, words] : factsAbout(variant)) {
        if (fact == "title") text += fmt::format("{} ({})\n", words, variant.name);
        if (fact == "origin" || fact == "reading") text += paragraph("  ", words);
        if (fact == "other_names") text += paragraph("  ", say({"help.aliases", {{"names", words}}}));
    }
    return text;
}

} // namespace bagh
