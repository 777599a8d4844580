#include "engine/record/record.hpp"

#include "engine/game/notation.hpp"
#include "engine/record/rule_tags.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>

namespace bagh {
namespace {

constexpr std::array<std::string_view, 4> outcomeMarks{"*", "1-0", "0-1", "1/2-1/2"};
constexpr std::size_t lineWidth = 80;
constexpr std::size_t maxTextBytes = 1 << 16;

std::string formatTag(const Tag& tag) {
    std::string escaped;
    for (const char c : excerpt(tag.value, maxTextBytes)) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return fmt::format("[{} \"{}\"]\n", tag.name, escaped);
}

/// PGN has no way to put a closing brace in a comment.
std::string formatComment(std::string_view comment) {
    std::string text = excerpt(comment, maxTextBytes);
    std::ranges::replace(text, '{', '(');
    std::ranges::replace(text, '}', ')');
    return fmt::format(" {{{}}}", text);
}

/// Each move with its number and comment, then the result.
std::vector<std::string> moveItems(const Record& record) {
    const Game& game = record.game;
    std::vector<std::string> items;
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        std::string& item = items.emplace_back();
        if (ply == 0 || game.positions()[ply].side == Side::goats) item = moveNumber(game, ply) + " ";
        item += formatMove(game.board(), game.moves()[ply]);
        if (ply < record.comments.size() && !record.comments[ply].empty()) item += formatComment(record.comments[ply]);
    }
    items.emplace_back(formatOutcome(record.outcome));
    return items;
}

} // namespace

GameOutcome outcomeOf(Ending ending) {
    if (const auto side = winner(ending)) return winFor(*side);
    return ending == Ending::none ? GameOutcome::none : GameOutcome::draw;
}

std::string_view outcomeName(GameOutcome outcome) {
    constexpr std::array<std::string_view, 4> names{"none", "goats", "tigers", "draw"};
    return names[static_cast<std::size_t>(outcome)];
}

std::string_view formatOutcome(GameOutcome outcome) {
    return outcomeMarks[static_cast<std::size_t>(outcome)];
}

std::optional<GameOutcome> parseOutcome(std::string_view text) {
    // A word processor turns the dash into a longer one, and 1/2 into one character.
    std::string plain(text);
    for (const auto& [fancy, typed] : {std::pair<std::string_view, std::string_view>{"–", "-"}, {"½", "1/2"}})
        for (std::size_t at = 0; (at = plain.find(fancy)) != std::string::npos && plain.size() < 12;)
            plain.replace(at, fancy.size(), typed);
    for (std::size_t i = 0; i < outcomeMarks.size(); ++i)
        if (plain == outcomeMarks[i]) return static_cast<GameOutcome>(i);
    return std::nullopt;
}

std::optional<std::string_view> findTag(std::span<const Tag> tags, std::string_view name) {
    for (const Tag& tag : tags)
        if (equalsIgnoreCase(tag.name, name)) return tag.value;
    return std::nullopt;
}

std::string moveNumber(const Game& game, std::size_t ply) {
    const std::size_t place = ply + (game.positions().front().side == Side::tigers ? 1 : 0);
    return fmt::format("{}{}", (place / 2) + 1, place % 2 == 0 ? "." : "...");
}

std::string formatRecord(const Record& record) {
    std::string text;
    for (const Tag& tag : record.tags)
        text += formatTag(tag);
    text += formatTag({"Result", std::string(formatOutcome(record.outcome))});
    for (const Tag& tag : ruleTags(record.game.rules(), record.game.positions().front()))
        text += formatTag(tag);

    std::size_t column = lineWidth;
    for (const std::string& item : moveItems(record)) {
        const bool wraps = column + 1 + item.size() > lineWidth;
        text.append(wraps ? "\n" : " ").append(item);
        column = (wraps ? 0 : column + 1) + item.size();
    }
    return text + "\n\n";
}

} // namespace bagh
