#include "engine/game/notation.hpp"

#include "engine/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bagh {
namespace {

/// Takes a letter, a count of empty points or a stack off the front of a row.
std::string takeItem(std::string_view& row) {
    const std::size_t closing = row.starts_with('(') ? row.find(')') : std::string_view::npos;
    const std::size_t width = closing != std::string_view::npos
                                  ? closing + 1
                                  : std::max<std::size_t>(std::min(row.find_first_not_of("0123456789"), row.size()), 1);
    std::string item = toLower(row.substr(0, width));
    row.remove_prefix(width);
    return item;
}

/// Puts on `point` the stack that `item` spells, such as `(5)`.
Status addStack(const Rules& rules, std::string_view item, Point point, Position& position) {
    const auto height = parseInteger(item.substr(1, item.size() - 2), "a stack's height", 1, maxGoats);
    if (!height) return height.error();
    const int buried = static_cast<int>(*height) - 1;
    const int mostBuried = rules.variant().stacks.buriedOn(point);
    const std::string& name = rules.board().name(point);
    if (buried > mostBuried && mostBuried == 0) return error("no stack can stand on {}, where none starts", name);
    if (buried > mostBuried)
        return error("the stack on {} starts with {} goats, and cannot grow to {}", name, mostBuried + 1, *height);
    position.goats |= PointSet::of(point);
    position.stacks.bury(point, buried);
    return {};
}

/// Adds one row of a FEN, which starts at the point `first`, to `position`.
Status parseRow(const Rules& rules, std::string_view row, Point first, unsigned length, Position& position) {
    const auto wrongLength = [&] {
        return error("the row {} should have {} point{}", quote(row), length, length == 1 ? "" : "s");
    };
    unsigned filled = 0;
    for (std::string_view rest = row; !rest.empty();) {
        const std::string item = takeItem(rest);
        if (item == "t" || item == "g") {
            if (filled >= length) return wrongLength();
            (item == "t" ? position.tigers : position.goats) |= PointSet::of(first + filled++);
        } else if (rules.hasStacks() && item.starts_with('(') && item.ends_with(')')) {
            if (filled >= length) return wrongLength();
            if (auto added = addStack(rules, item, first + filled++, position); !added) return added;
        } else if (item.front() < '0' || item.front() > '9') {
            return error("the row {} may hold only T, G{} and counts of empty points", quote(row),
                         rules.hasStacks() ? ", stacks such as (5)" : "");
        } else if (const auto run = parseInteger(item, "a run", 1, length - filled)) {
            filled += static_cast<unsigned>(*run);
        } else {
            return wrongLength();
        }
    }
    if (filled != length) return wrongLength();
    return {};
}

Status parseRows(const Rules& rules, std::string_view text, Position& position) {
    const auto& lengths = rules.board().plan().rowLengths;
    const auto rows = split(text, '/');
    if (rows.size() != lengths.size())
        return error("the board has {} rows, not {}", lengths.size(), rows.size()).because({"rows"});
    Point first = 0;
    for (std::size_t i = 0; i < rows.size(); first += lengths[i++])
        if (auto parsed = parseRow(rules, rows[i], first, lengths[i], position); !parsed)
            return parsed.error().because({"row", excerpt(rows[i])});
    return {};
}

/// The tigers that are missing from the board are in hand.
Status countTigers(const Rules& rules, Position& position) {
    const int missing = rules.tigers() - position.tigers.size();
    const int mostInHand = rules.variant().tigersInHand;
    if (missing > mostInHand && mostInHand > 0)
        return error("{} tigers are missing from the board, and only {} can be in hand", missing, mostInHand);
    if (missing < 0 || missing > mostInHand)
        return error("the game has {} tigers, not {}", rules.tigers(), position.tigers.size());
    position.tigersInHand = static_cast<std::uint8_t>(missing);
    return {};
}

Result<Position> parseFields(const Rules& rules, std::span<const std::string_view> fields) {
    Position position;
    if (fields.empty()) return error("it should be BOARD SIDE HAND CAPTURED");
    if (auto parsed = parseRows(rules, fields[0], position); !parsed) return parsed.error();
    if (fields.size() < 3 || fields.size() > 4)
        return error("it should be BOARD SIDE HAND CAPTURED, but has {} fields", fields.size());
    if (auto counted = countTigers(rules, position); !counted) return counted.error().because({"tigers"});

    const std::string side = toLower(fields[1]);
    if (side != "g" && side != "t")
        return error("the side to move must be g or t, not {}", quote(fields[1])).because({"side"});
    position.side = side == "g" ? Side::goats : Side::tigers;

    const auto hand = parseInteger(fields[2], "the hand", 0, rules.goats());
    if (!hand) return hand.error().because({"goats"});
    const std::int64_t missing = std::max<std::int64_t>(rules.goats() - *hand - position.goatsOnBoard(), 0);
    const auto captured =
        fields.size() == 4 ? parseInteger(fields[3], "the captured count", 0, rules.goats()) : missing;
    if (!captured) return captured.error().because({"goats"});
    if (position.goatsOnBoard() + *hand + *captured != rules.goats())
        return error("the goats do not add up to {}: {} on the board, {} in hand, {} captured", rules.goats(),
                     position.goatsOnBoard(), *hand, *captured)
            .because({"goats"});
    position.hand = static_cast<std::uint8_t>(*hand);
    position.captured = static_cast<std::uint8_t>(*captured);

    if (position.side == Side::tigers && rules.targetReached(position))
        return error("the tigers are to move, but have already won with {} captured", *captured).because({"won"});
    return position;
}

std::string pieceOn(const Position& position, Point point) {
    if (position.stacks.points().contains(point)) return fmt::format("({})", position.goatsOn(point));
    return position.tigers.contains(point) ? "T" : "G";
}

} // namespace

std::string formatFen(const Board& board, Position position) {
    std::vector<std::string> rows;
    Point point = 0;
    for (const unsigned length : board.plan().rowLengths) {
        std::string& row = rows.emplace_back();
        for (const Point end = point + length; point < end;) {
            const Point from = point;
            while (point < end && !position.occupied().contains(point))
                ++point;
            if (point > from) row += std::to_string(point - from);
            if (point < end) row += pieceOn(position, point++);
        }
    }
    return fmt::format("{} {} {} {}", fmt::join(rows, "/"), sideName(position.side).front(), position.hand,
                       position.captured);
}

Result<Position> parseFen(const Rules& rules, std::string_view fen) {
    auto position = parseFields(rules, splitWords(fen));
    if (position) return position;
    const auto& [message, cause] = position.error();
    return error("bad FEN {}: {}", quote(trim(fen)), message).because(cause.code.empty() ? Cause{"fields"} : cause);
}

} // namespace bagh
