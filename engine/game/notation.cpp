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

/// Takes a point's name (a letter and a number) off the front of `text`.
Result<Point> takePoint(const Board& board, std::string_view& text) {
    const std::string_view name = text.substr(0, text.find_first_not_of(digits, 1));
    if (name.size() < 2) return error("a move looks like c3 or a1a2");
    text.remove_prefix(name.size());
    if (const auto point = board.plan().find(name)) return *point;
    return error("the board has no point {}", quote(name));
}

/// The points that a move's `text` names, legal or not.
Result<std::vector<Point>> spelledRoute(const Rules& rules, std::string_view text) {
    const bool dropped = text.starts_with("g@") || text.starts_with("p@") ||
                         (text.starts_with("t@") && rules.variant().tigersInHand > 0);
    if (dropped) text.remove_prefix(2);
    const std::size_t longest = rules.hasChains() ? maxPoints + 1 : 2;
    std::vector<Point> route;
    while (route.empty() || (!text.empty() && route.size() < longest)) {
        // An x before a digit starts the name of a point.
        const bool marked = text.size() > 1 && (text[0] == '-' || (text[0] == 'x' && !isDigit(text[1])));
        if (marked && !route.empty()) text.remove_prefix(1);
        const auto point = takePoint(rules.board(), text);
        if (!point) return point.error();
        route.push_back(*point);
    }
    if (!text.empty() || (route.size() > 1 && (dropped || route[0] == route[1])))
        return error("a move looks like c3 or a1a2");
    return route;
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
    case mustPlaceTiger: return "the tigers are to move, and must place while any are in hand";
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

std::string whyNoOnwardJump(const Game& game, Move soFar, Point to) {
    const Board& board = game.board();
    const Point prey = board.between(soFar.to(), to);
    if (!game.rules().hasChains()) return "a tiger jumps only once in a turn";
    if (!soFar.isCapture()) return "only a jump can be followed by another";
    if (prey == soFar.to()) return fmt::format("no jump joins {} to {}", board.name(soFar.to()), board.name(to));
    if (soFar.taken().contains(prey)) return fmt::format("a chain passes over {} only once", board.name(prey));
    if (!game.position().goats.contains(prey)) return fmt::format("there is no goat on {} to jump", board.name(prey));
    return fmt::format("{} is not empty", board.name(to));
}

} // namespace

std::string formatMove(const Board& board, Move move, MoveStyle style) {
    std::string text = move.isPlacement() && style == MoveStyle::drop ? "P@" : "";
    for (const Point point : routeOf(board, move))
        text += board.name(point);
    return text;
}

std::string formatMoves(const Board& board, std::span<const Move> moves, MoveStyle style) {
    std::string text;
    for (const Move move : moves) {
        if (!text.empty()) text += ' ';
        text += formatMove(board, move, style);
    }
    return text;
}

Result<Move> moveAlong(const Game& game, std::span<const Point> route) {
    const Board& board = game.board();
    const Position position = game.position();
    const MoveList legal = game.legalMoves();
    const Point second = route[std::min<std::size_t>(1, route.size() - 1)];
    Move move = Move::jump(route[0], board.between(route[0], second), second);
    if (!legal.contains(move)) return Error{whyIllegal(game, move)};
    if (route.size() <= 2) return move;

    for (const Point to : route.subspan(2)) {
        if (!game.rules().hasChains() || !move.isCapture() || !onwardLandings(board, position, move).contains(to))
            return Error{whyNoOnwardJump(game, move, to)};
        move = move.then(board.between(move.to(), to), to);
    }
    return *std::ranges::find(legal, position.after(move), [&](Move each) { return position.after(each); });
}

Result<Move> parseMove(const Game& game, std::string_view text) {
    const std::string spelling = toLower(text);
    const auto route = spelledRoute(game.rules(), spelling);
    if (!route) return error("bad move {}: {}", quote(text), route.error().message);
    const auto move = moveAlong(game, *route);
    if (!move) return error("illegal move {}: {}", quote(text), move.error().message);
    const Side side = game.position().side;
    if (spelling.starts_with(side == Side::goats ? "t@" : "g@"))
        return error("illegal move {}: the {} are to move", quote(text), sideName(side));
    return *move;
}

Result<Game> parseGame(const Rules& rules, std::string_view text) {
    const auto words = splitWords(text);
    const auto keyword = std::ranges::find_if(words, [](auto word) { return equalsIgnoreCase(word, "moves"); });
    std::span<const std::string_view> setup(words.begin(), keyword);
    if (setup.empty()) return error("a position starts with 'startpos' or 'fen FEN'");
    if (spelledRoute(rules, toLower(setup.front())))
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
