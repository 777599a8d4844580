// Other programs' positions. Each is rewritten as our FEN, so that one parser does all the checking.
#include "engine/game/notation.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/notations.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace bagh {
namespace {

using Fields = std::span<const std::string_view>;

constexpr std::size_t boardAndSide = 2;

bool isMarkedCount(std::string_view field, char marker) {
    return field.size() > 1 && field[0] == marker && isDigit(field[1]);
}

bool isNumber(std::string_view field) {
    return std::ranges::all_of(field, isDigit);
}

/// The number in a field such as `c3` or `@20`.
std::optional<std::string_view> markedCount(Fields fields, char marker) {
    for (const std::string_view field : fields.subspan(std::min(boardAndSide, fields.size())))
        if (isMarkedCount(field, marker)) return field.substr(1);
    return std::nullopt;
}

char handMarkerOf(Notation notation) {
    return notation == Notation::obx ? '@' : 'g';
}

Notation recognise(Fields fields) {
    if (fields.empty() || !looksLikeBoard(fields[0])) return Notation::bagh;
    const auto holds = [&](std::string_view marks) { return fields[0].find_first_of(marks) != std::string_view::npos; };
    if (holds("b") && !holds("t")) return Notation::baghchal;
    if (holds("[*") || (fields.size() > 3 && (fields[1] == "w" || fields[1] == "b") && fields[2] == "-"))
        return Notation::xboard;
    // After our own counts, or after a board like ours and nothing more, c3 is a move and no count.
    if (fields.size() <= boardAndSide || isNumber(fields[2]) || (fields.size() == 3 && holds("12345")))
        return Notation::bagh;
    if (markedCount(fields, 'g')) return Notation::pybaghchal;
    return markedCount(fields, 'c') || markedCount(fields, '@') ? Notation::obx : Notation::bagh;
}

/// The two counts, then the last move (`-` for none), then OBX's move number (`#`, or `-` for none). Each comes at most
/// once.
std::size_t countMarkedFields(Fields fields, char handMarker) {
    bool hand = false;
    int stage = 0;
    for (std::size_t i = boardAndSide; i < fields.size(); ++i) {
        const std::string_view field = fields[i];
        if (isMarkedCount(field, handMarker) && !std::exchange(hand, true)) continue;
        int next = isMarkedCount(field, 'c') ? 1 : 0;
        if (field == "-" || field.starts_with('m')) next = 2;
        if (field.starts_with('#') || (stage == 2 && (field == "-" || isNumber(field)))) next = 3;
        if (next <= std::exchange(stage, next)) return i;
    }
    return fields.size();
}

/// How many of the fields can be part of the position.
std::size_t countOwnFields(Fields fields, Notation notation) {
    if (notation == Notation::obx || notation == Notation::pybaghchal)
        return countMarkedFields(fields, handMarkerOf(notation));
    std::size_t most = notation == Notation::xboard ? 6 : 4;
    if (notation == Notation::baghchal) most = 3;
    std::size_t count = 1;
    while (count < std::min(most, fields.size()) && !looksLikeMove(fields[count]))
        ++count;
    return count;
}

/// `B3B/5/5/5/B3B G 0`
Result<std::string> fromBaghchal(const Rules& rules, Fields fields) {
    if (fields.size() != 3) return error("it should be BOARD SIDE GOAT-MOVES");
    const auto moves = parseInteger(fields[2], "the count of goat moves", 0, std::numeric_limits<int>::max());
    if (!moves) return moves.error();
    std::string fen = fmt::format("{} {} {}", fields[0], fields[1], std::max<std::int64_t>(rules.goats() - *moves, 0));
    std::ranges::replace(fen, 'b', 't');
    return fen;
}

/// `TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #` and `T3T/5/5/5/T3T g g20 c0 m`, which differ in the hand's marker.
Result<std::string> fromMarkedCounts(const Rules& rules, Fields fields, char handMarker) {
    const auto captured = markedCount(fields, 'c');
    if (!captured) return error("it has no count of captured goats, such as c0");
    const auto count = parseInteger(*captured, "the captured count", 0, rules.goats());
    if (!count) return count.error();

    std::string rows;
    for (const char c : fields[0]) {
        if (c != 'x')
            rows += c;
        else if (!rows.empty() && rows.back() >= '1' && rows.back() < '9')
            ++rows.back();
        else
            rows += '1';
    }
    const auto implied = std::max<std::int64_t>(rules.goats() - std::ranges::count(rows, 'g') - *count, 0);
    const auto hand = markedCount(fields, handMarker);
    return fmt::format("{} {} {} {}", rows, fields[1], hand ? std::string(*hand) : std::to_string(implied), *count);
}

/// Puts the pieces of one row of XBoard's rectangle on the points of the same names.
Status placeRow(const Board& board, std::string_view row, std::size_t rank, Position& position) {
    for (int file = 0; !row.empty();) {
        const std::size_t digits = std::min(row.find_first_not_of("0123456789"), row.size());
        const std::string_view item = row.substr(0, std::max<std::size_t>(digits, 1));
        row.remove_prefix(item.size());
        const auto width = digits > 0 ? parseInteger(item, "a run of empty squares", 1, 26) : 1;
        if (!width) return width.error();
        if (file + *width > 26) return error("row {} is too long", rank);
        if (item == "t" || item == "g") {
            const std::string name = fmt::format("{:c}{}", 'a' + file, rank);
            const auto point = board.plan().find(name);
            if (!point) return error("the board has no point {}", quote(name));
            (item == "t" ? position.tigers : position.goats) |= PointSet::of(*point);
        } else if (digits == 0 && item != "*") {
            return error("{} is neither a tiger nor a goat", quote(item));
        }
        file += static_cast<int>(*width);
    }
    return {};
}

/// `**t***/6/6/6/*t2t*[GGG] w - - 0 1`
Result<std::string> fromXBoard(const Rules& rules, Fields fields) {
    if (fields.size() < 2 || (fields[1] != "w" && fields[1] != "b")) return error("the side to move must be w or b");
    const std::size_t holdings = std::min(fields[0].find('['), fields[0].size());
    const auto rows = split(fields[0].substr(0, holdings), '/');
    Position position;
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (auto placed = placeRow(rules.board(), rows[i], rows.size() - i, position); !placed) return placed.error();
    const std::string fen = formatFen(rules.board(), position);
    return fmt::format("{} {} {}", splitWords(fen).front(), fields[1] == "w" ? 'g' : 't',
                       std::ranges::count(fields[0].substr(holdings), 'g'));
}

Result<std::string> rewrite(const Rules& rules, Fields fields, Notation notation) {
    if (notation == Notation::xboard) return fromXBoard(rules, fields);
    if (!isFiveByFive(rules.board())) return error("that notation is for the board of 5 by 5 points only");
    if (notation == Notation::baghchal) return fromBaghchal(rules, fields);
    return fromMarkedCounts(rules, fields, handMarkerOf(notation));
}

} // namespace

Result<Position> readPosition(const Rules& rules, std::string_view text) {
    const std::string lowered = toLower(withPlainMarks(text));
    const auto fields = splitWords(lowered);
    if (fields.empty() || !looksLikeBoard(fields[0])) return parseFen(rules, text);
    const Notation notation = recognise(fields);
    const auto refuse = [&](const Error& cause) {
        if (notation == Notation::bagh)
            return error("bad FEN {}: {}", quote(trim(text)), cause.message).because({"fields"});
        return error("bad {} position {}: {}", notationNames[static_cast<std::size_t>(notation)], quote(trim(text)),
                     cause.message)
            .because({"fields"});
    };
    if (const std::size_t own = countOwnFields(fields, notation); own < fields.size())
        return refuse(error("{} is no part of it; moves need the word 'moves' before them", quote(fields[own])));
    if (notation == Notation::bagh) return parseFen(rules, text);

    const auto fen = rewrite(rules, fields, notation);
    auto position = fen ? parseFen(rules, *fen) : fen.error();
    if (position) return position;
    return refuse(position.error());
}

} // namespace bagh
