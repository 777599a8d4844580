#include "engine/game/notation.hpp"

#include "engine/game/move_fault.hpp"
#include "engine/game/moves.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {
namespace {

constexpr std::string_view digits = "0123456789";

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Adds one row of a FEN, which starts at the point `first`, to `position`.
Status parseRow(std::string_view row, Point first, unsigned length, Position& position) {
    const auto wrongLength = [&] {
        return error("the row {} should have {} point{}", quote(row), length, length == 1 ? "" : "s");
    };
    unsigned filled = 0;
    for (std::string_view rest = row; !rest.empty();) {
        const std::size_t width = std::max<std::size_t>(std::min(rest.find_first_not_of(digits), rest.size()), 1);
        const std::string item = toLower(rest.substr(0, width));
        rest.remove_prefix(width);
        if (item == "t" || item == "g") {
            if (filled >= length) return wrongLength();
            (item == "t" ? position.tigers : position.goats) |= PointSet::of(first + filled++);
        } else if (!isDigit(item.front())) {
            return error("the row {} may hold only T, G and counts of empty points", quote(row));
        } else if (const auto run = parseInteger(item, "a run", 1, length - filled)) {
            filled += static_cast<unsigned>(*run);
        } else {
            return wrongLength();
        }
    }
    if (filled != length) return wrongLength();
    return {};
}

Status parseRows(const Board& board, std::string_view text, Position& position) {
    const auto& lengths = board.plan().rowLengths;
    const auto rows = split(text, '/');
    if (rows.size() != lengths.size()) return error("the board has {} rows, not {}", lengths.size(), rows.size());
    Point first = 0;
    for (std::size_t i = 0; i < rows.size(); first += lengths[i++])
        if (auto parsed = parseRow(rows[i], first, lengths[i], position); !parsed) return parsed;
    return {};
}

Result<Position> parseFields(const Rules& rules, std::span<const std::string_view> fields) {
    Position position;
    if (fields.empty()) return error("it should be BOARD SIDE HAND CAPTURED");
    if (auto parsed = parseRows(rules.board(), fields[0], position); !parsed) return parsed.error();
    if (fields.size() < 3 || fields.size() > 4)
        return error("it should be BOARD SIDE HAND CAPTURED, but has {} fields", fields.size());
    if (position.tigers.size() != rules.tigers())
        return error("the game has {} tigers, not {}", rules.tigers(), position.tigers.size());

    const std::string side = toLower(fields[1]);
    if (side != "g" && side != "t") return error("the side to move must be g or t, not {}", quote(fields[1]));
    position.side = side == "g" ? Side::goats : Side::tigers;

    const auto hand = parseInteger(fields[2], "the hand", 0, rules.goats());
    if (!hand) return hand.error();
    const std::int64_t missing = std::max<std::int64_t>(rules.goats() - *hand - position.goats.size(), 0);
    const auto captured =
        fields.size() == 4 ? parseInteger(fields[3], "the captured count", 0, rules.goats()) : missing;
    if (!captured) return captured.error();
    if (position.goats.size() + *hand + *captured != rules.goats())
        return error("the goats do not add up to {}: {} on the board, {} in hand, {} captured", rules.goats(),
                     position.goats.size(), *hand, *captured);
    position.hand = static_cast<std::uint8_t>(*hand);
    position.captured = static_cast<std::uint8_t>(*captured);

    if (position.side == Side::tigers && rules.targetReached(position))
        return error("the tigers are to move, but have already won with {} captured", *captured);
    return position;
}

/// Takes a point's name (a letter and a number) off the front of `text`.
Result<Point> takePoint(const Board& board, std::string_view& text) {
    const std::string_view name = text.substr(0, text.find_first_not_of(digits, 1));
    if (name.size() < 2) return error("a move looks like c3 or a1a2");
    text.remove_prefix(name.size());
    if (const auto point = board.plan().find(name)) return *point;
    return error("the board has no point {}", quote(name));
}

/// The move that `text` spells, legal or not.
Result<Move> spelledMove(const Board& board, std::string_view text) {
    const bool dropped = text.starts_with("g@") || text.starts_with("p@");
    if (dropped) text.remove_prefix(2);
    const auto from = takePoint(board, text);
    if (!from) return from.error();
    if (text.empty()) return Move::place(*from);

    // An x before a digit starts the name of a point.
    const bool marked = text.size() > 1 && (text[0] == '-' || (text[0] == 'x' && !isDigit(text[1])));
    if (marked) text.remove_prefix(1);
    const auto to = takePoint(board, text);
    if (!to) return to.error();
    if (dropped || !text.empty() || *from == *to) return error("a move looks like c3 or a1a2");
    return Move::jump(*from, board.between(*from, *to), *to);
}

/// For a point that was given alone, where a piece has to move: perhaps `a1 b2` was meant as one move.
std::string howToSlide(const Game& game, Point point) {
    const MoveList moves = game.legalMoves();
    const auto* const nearest =
        std::ranges::find_if(moves, [&](Move move) { return move.from() == point || move.to() == point; });
    return fmt::format("a move names both of its points in one word, such as {}",
                       formatMove(game.board(), nearest != moves.end() ? *nearest : moves[0]));
}

std::string whyIllegal(const Game& game, Move move) {
    const Board& board = game.board();
    using enum MoveFault;
    switch (moveFault(game, move)) {
    case gameOver: return fmt::format("the game is over ({})", reasonText(game.ending()));
    case pickTiger: return "the tigers are to move; " + howToSlide(game, move.to());
    case pickGoat: return "no goat is left in hand; " + howToSlide(game, move.to());
    case mustPlace: return "the goats are to move, and must place while any are in hand";
    case noGoatThere:
    case noTigerThere:
        return fmt::format("the {} are to move, and none is on {}", sideName(game.position().side),
                           board.name(move.from()));
    case noLine: return fmt::format("no slide or jump joins {} to {}", board.name(move.from()), board.name(move.to()));
    case goatsCannotJump: return "goats cannot jump";
    case noPrey: return fmt::format("there is no goat on {} to jump", board.name(move.prey()));
    case occupied: return fmt::format("{} is not empty", board.name(move.to()));
    case repetition:
    case none: break;
    }
    return "repetition is forbidden, and that board has stood before";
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
            if (point < end) row += position.tigers.contains(point++) ? 'T' : 'G';
        }
    }
    return fmt::format("{} {} {} {}", fmt::join(rows, "/"), sideName(position.side).front(), position.hand,
                       position.captured);
}

Result<Position> parseFen(const Rules& rules, std::string_view fen) {
    auto position = parseFields(rules, splitWords(fen));
    if (!position) return error("bad FEN {}: {}", quote(trim(fen)), position.error().message);
    return position;
}

std::string formatMove(const Board& board, Move move, MoveStyle style) {
    if (!move.isPlacement()) return board.name(move.from()) + board.name(move.to());
    return fmt::format("{}{}", style == MoveStyle::drop ? "P@" : "", board.name(move.to()));
}

std::string formatMoves(const Board& board, std::span<const Move> moves, MoveStyle style) {
    std::string text;
    for (const Move move : moves) {
        if (!text.empty()) text += ' ';
        text += formatMove(board, move, style);
    }
    return text;
}

Result<Move> parseMove(const Game& game, std::string_view text) {
    const auto move = spelledMove(game.board(), toLower(text));
    if (!move) return error("bad move {}: {}", quote(text), move.error().message);
    if (!game.legalMoves().contains(*move)) return error("illegal move {}: {}", quote(text), whyIllegal(game, *move));
    return *move;
}

Result<Game> parseGame(const Rules& rules, std::string_view text) {
    const auto words = splitWords(text);
    const auto keyword = std::ranges::find_if(words, [](auto word) { return equalsIgnoreCase(word, "moves"); });
    std::span<const std::string_view> setup(words.begin(), keyword);
    if (setup.empty()) return error("a position starts with 'startpos' or 'fen FEN'");
    if (spelledMove(rules.board(), toLower(setup.front())))
        return error("'startpos moves' should come before the move {}", quote(setup.front()));
    if (equalsIgnoreCase(setup.front(), "fen")) setup = setup.subspan(1);

    const bool fromStart = !setup.empty() && equalsIgnoreCase(setup.front(), "startpos");
    if (fromStart && setup.size() > 1) return error("'moves' should follow 'startpos', not {}", quote(setup[1]));
    const auto start = fromStart ? rules.start() : parseFen(rules, fmt::to_string(fmt::join(setup, " ")));
    if (!start) return start.error();

    Game game(rules, *start);
    for (std::size_t i = static_cast<std::size_t>(keyword - words.begin()) + 1; i < words.size(); ++i) {
        const auto move = parseMove(game, words[i]);
        if (!move) return error("{} (ply {})", move.error().message, game.moves().size() + 1);
        game.play(*move);
    }
    return game;
}

} // namespace bagh
