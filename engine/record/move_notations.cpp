// Other programs' moves. Each is rewritten as ours, so that one parser says why a move cannot be played.
#include "engine/game/notation.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/notations.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bagh {
namespace {

/// A move in our spelling, with what its own notation says besides.
struct Rewritten {
    std::string move;
    std::string prey; ///< the captured goat's point, if it was named
    char piece = 0;   ///< 'g' or 't', if it was named
};

/// How a notation names a point of the five-by-five board with two characters. Rows count from the top.
struct Grid {
    bool rowFirst;
    char firstColumn;
    char firstRow;

    /// Our names of the points that `text` lists; empty if it lists anything else.
    [[nodiscard]] std::string names(std::string_view text) const {
        std::string ours;
        for (; text.size() >= 2; text.remove_prefix(2)) {
            const int column = text[rowFirst ? 1 : 0] - firstColumn;
            const int row = text[rowFirst ? 0 : 1] - firstRow;
            if (column < 0 || column > 4 || row < 0 || row > 4) return {};
            ours += fmt::format("{:c}{}", 'a' + column, 5 - row);
        }
        return text.empty() ? ours : std::string();
    }
};

/// `G33`, `B1122`, `Bx2244`
Result<Rewritten> fromBaghchal(std::string_view text) {
    const bool goat = takePrefix(text, "g");
    const bool named = goat || takePrefix(text, "bx") || takePrefix(text, "b");
    const std::string move = Grid{true, '1', '1'}.names(text);
    if (!named || move.empty()) return error("a move looks like G33, B1122 or Bx2244, with digits from 1 to 5");
    return Rewritten{move, "", goat ? 'g' : 't'};
}

/// A move, then perhaps `marker` and the captured goat's point.
Result<Rewritten> withPrey(std::string_view text, const Grid& grid, char marker, std::string_view examples) {
    const std::size_t end = text.find(marker);
    const bool hasPrey = end != std::string_view::npos;
    Rewritten rewritten{grid.names(text.substr(0, end)), hasPrey ? grid.names(text.substr(end + 1)) : ""};
    if (rewritten.move.empty() || (hasPrey && rewritten.prey.empty())) return error("a move looks like {}", examples);
    return rewritten;
}

/// `p24`, `m0414`, `m3311c22`
Result<Rewritten> fromAiStrategies(std::string_view text) {
    const bool marked = takePrefix(text, "p") || takePrefix(text, "m");
    return withPrey(marked ? text : "", Grid{false, '0', '0'}, 'c', "p24, m0414 or m3311c22, with digits from 0 to 4");
}

/// OBX's `mC3` and `mA1C1(B1)`, pybaghchal's `A1-C1-C`, and plain moves with A1 at the top left.
Result<Rewritten> fromTopLeft(std::string_view text) {
    takePrefix(text, "m");
    const bool placement = text.ends_with("-p");
    if (placement || text.ends_with("-m") || text.ends_with("-c")) text.remove_suffix(2);
    if (placement) text = text.substr(text.rfind('-') + 1);
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == '-' || c == 'x' || c == ')'; });
    return withPrey(bare, Grid{false, 'a', '1'}, '(', "mC3, mA1B1 or mA1C1(B1)");
}

/// Takes a point's name, and the `x` or `-` before it, off the end of `text`.
std::string_view takeLastName(std::string_view& text) {
    const std::size_t start = text.find_last_not_of("0123456789");
    if (start == std::string_view::npos || start + 1 == text.size()) return {};
    const std::string_view name = text.substr(start);
    text.remove_suffix(name.size());
    if (text.ends_with('x') || text.ends_with('-')) text.remove_suffix(1);
    return name;
}

/// XBoard's algebraic moves, which say no more of the origin than they must: `Gb2`, `Tab2`, `T1b2`, `Txb1-c1`.
Result<Rewritten> fromAlgebraic(const Game& game, std::string_view text) {
    const char piece = text.front();
    text.remove_prefix(1);
    if (const auto chain = parseMove(game, text); chain && chain->isChain())
        return Rewritten{std::string(text), "", piece};
    const bool twoLegs = text.find('x') < text.rfind('-') && text.find('-') != std::string_view::npos;
    const std::string_view to = takeLastName(text);
    const std::string_view prey = twoLegs ? takeLastName(text) : "";
    if (to.empty()) return error("a move looks like G@c3, Tb2, Tab2 or Txb1-c1");

    const Board& board = game.board();
    std::vector<Move> matches;
    for (const Move move : game.legalMoves()) {
        const std::string_view from = board.name(move.from());
        if (!move.isPlacement() && !move.isChain() && board.name(move.to()) == to &&
            (prey.empty() || board.name(move.prey()) == prey) &&
            (text.empty() || text == from || text == from.substr(0, 1) || text == from.substr(1)))
            matches.push_back(move);
    }
    // A jump is written with its prey, so a move without one is a slide wherever a slide fits.
    if (prey.empty() && !std::ranges::all_of(matches, &Move::isCapture))
        std::erase_if(matches, [](Move move) { return move.isCapture(); });
    if (matches.size() > 1) return error("it could be any of {}", formatMoves(board, matches));
    if (matches.size() == 1) return Rewritten{formatMove(board, matches.front()), "", piece};
    if (game.isOver()) return error("the game is over ({})", reasonText(game.ending()));
    return error("the {} are to move, and have no such move to {}", sideName(game.position().side), excerpt(to));
}

/// The points of one jump with its prey between them, or else every point of a chain.
Rewritten fromLegs(const Game& game, std::span<const std::string_view> points) {
    const Board& board = game.board();
    const auto from = board.plan().find(points[0]);
    const auto next = board.plan().find(points[1]);
    const bool startsWithJump = from && next && board.between(*from, *next) != *from;
    if (points.size() > 3 || (startsWithJump && game.rules().hasChains()))
        return Rewritten{fmt::to_string(fmt::join(points, ""))};
    return Rewritten{fmt::format("{}{}", points[0], points[2]), std::string(points[1])};
}

bool isAlgebraic(const Board& board, std::string_view text) {
    if (text.size() < 3 || (text[0] != 'g' && text[0] != 't') || text[1] == '@') return false;
    const std::size_t afterName = text.find_first_not_of("0123456789", 1);
    return afterName != std::string_view::npos && !board.plan().find(text.substr(0, afterName));
}

Notation recognise(const Board& board, std::string_view text) {
    if (text.size() >= 3 && isFiveByFive(board)) {
        const bool numbered = isDigit(text[1]) && isDigit(text[2]);
        if (text.starts_with("bx") || (numbered && (text[0] == 'g' || text[0] == 'b'))) return Notation::baghchal;
        if (numbered && (text[0] == 'p' || text[0] == 'm')) return Notation::aiStrategies;
        if (text[0] == 'm' && isAsciiLetter(text[1])) return Notation::obx;
        if (text.ends_with("-p") || text.ends_with("-m") || text.ends_with("-c")) return Notation::pybaghchal;
    }
    return isAlgebraic(board, text) || !pointsOfLegs(text).empty() ? Notation::xboard : Notation::bagh;
}

Result<Rewritten> rewrite(const Game& game, std::string_view text, Notation notation) {
    if (notation == Notation::xboard) {
        if (const auto points = pointsOfLegs(text); !points.empty()) return fromLegs(game, points);
        return isAlgebraic(game.board(), text) ? fromAlgebraic(game, text) : Rewritten{std::string(text)};
    }
    if (!isFiveByFive(game.board())) return error("that notation is for the board of 5 by 5 points only");
    if (notation == Notation::baghchal) return fromBaghchal(text);
    return notation == Notation::aiStrategies ? fromAiStrategies(text) : fromTopLeft(text);
}

Result<Move> confirm(const Game& game, const Rewritten& rewritten) {
    const std::string_view side = sideName(game.position().side);
    if (rewritten.piece != 0 && rewritten.piece != side.front() && !game.isOver())
        return error("the {} are to move", side);
    auto move = parseMove(game, rewritten.move);
    if (move && !rewritten.prey.empty() && (!move->isCapture() || game.board().name(move->prey()) != rewritten.prey))
        return error("{} captures no goat on {}", rewritten.move, excerpt(rewritten.prey));
    return move;
}

} // namespace

Result<Move> readMove(const Game& game, std::string_view text, Notation notation) {
    const std::string plain = withPlainMarks(text);
    const std::string lowered = toLower(plain);
    if (notation == Notation::automatic) notation = recognise(game.board(), lowered);
    if (notation == Notation::bagh) return parseMove(game, plain);

    const auto rewritten = rewrite(game, lowered, notation);
    auto move = rewritten ? confirm(game, *rewritten) : rewritten.error();
    if (move) return move;
    return error("{} move {}: {}", notationNames[static_cast<std::size_t>(notation)], quote(text),
                 move.error().message);
}

} // namespace bagh
