#include "protocol/xboard/grid.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace bagh::protocol {
namespace {

// XBoard has 16 files, less 4 for the holdings, and counts ranks from 0 once there are 10.
constexpr int mostFiles = 12;
constexpr int mostRanks = 9;

/// Makes the goat XBoard's sixth white piece, the advisor, and the tiger its fifth black one, the queen.
constexpr std::string_view pieceTable = ".....G.....t..";

/// A leap's letter in Betza's notation, with its longer and its shorter side.
struct Atom {
    char letter;
    int longer;
    int shorter;
};

constexpr std::array<Atom, 7> atoms{
    {{'N', 2, 1}, {'D', 2, 0}, {'A', 2, 2}, {'H', 3, 0}, {'C', 3, 1}, {'Z', 3, 2}, {'G', 3, 3}}};

bool spans(Atom atom, Square from, Square to) {
    const int files = std::abs(to.file - from.file);
    const int ranks = std::abs(to.rank - from.rank);
    return std::max(files, ranks) == atom.longer && std::min(files, ranks) == atom.shorter;
}

} // namespace

Grid::Grid(const Board& board) : board_(board) {
    for (const std::string& name : board.plan().names) {
        const auto rank = parseInteger(name.substr(1), "a rank", 1, mostRanks);
        squares_.push_back({name.front() - 'a', rank ? static_cast<int>(*rank) - 1 : mostRanks});
        files_ = std::max(files_, squares_.back().file + 1);
        ranks_ = std::max(ranks_, squares_.back().rank + 1);
    }
}

std::optional<Point> Grid::pointOn(Square square) const {
    const auto found = std::ranges::find(squares_, square);
    if (found == squares_.end()) return std::nullopt;
    return static_cast<Point>(found - squares_.begin());
}

std::string Grid::handSquare(Side side) const {
    if (side == Side::tigers) return fmt::format("{}{}", static_cast<char>('a' - 2), ranks_);
    return fmt::format("{}1", static_cast<char>('a' + files_ + 1));
}

std::string Grid::rows(const std::function<char(Point)>& mark, bool showHoles) const {
    std::string text;
    for (int rank = ranks_ - 1; rank >= 0; --rank) {
        int blanks = 0;
        for (int file = 0; file < files_; ++file) {
            char letter = showHoles ? '*' : '\0';
            if (const auto point = pointOn({file, rank})) letter = mark(*point);
            if (letter == '\0') {
                ++blanks;
                continue;
            }
            if (blanks > 0) text += std::to_string(std::exchange(blanks, 0));
            text += letter;
        }
        if (blanks > 0) text += std::to_string(blanks);
        if (rank > 0) text += '/';
    }
    return text;
}

/// The moves that are longer than a king's step.
std::string Grid::leaps(bool withJumps) const {
    std::string text;
    for (const Atom atom : atoms) {
        bool needed = false;
        for (const Point from : board_.points())
            for (const Point to :
                 board_.neighbours(from) | board_.landings(from, withJumps ? board_.points() : PointSet()))
                needed = needed || spans(atom, square(from), square(to));
        if (needed) text += {'m', atom.letter};
    }
    return text;
}

bool Grid::jumpsAreStraight() const {
    for (const Point from : board_.points()) {
        for (const Point to : board_.landings(from, board_.points())) {
            const Square middle = square(board_.between(from, to));
            const Square step{middle.file - square(from).file, middle.rank - square(from).rank};
            const Square beyond{middle.file + step.file, middle.rank + step.rank};
            if (std::abs(step.file) > 1 || std::abs(step.rank) > 1 || beyond != square(to)) return false;
        }
    }
    return true;
}

std::vector<std::string> Grid::setup(Position start, bool showHoles) const {
    const auto letterOn = [&](Point point) {
        if (start.goats.contains(point)) return 'G';
        return start.tigers.contains(point) ? 't' : '\0';
    };
    // XBoard reads a saved move back only if the piece could make it, so these may allow too much but not too little.
    const bool straight = jumpsAreStraight();
    return {fmt::format("setup ({}) {}x{}+1_fairy {}[{}] w - - 0 1", pieceTable, files_, ranks_,
                        rows(letterOn, showHoles), std::string(start.hand, 'G') + std::string(start.tigersInHand, 't')),
            "piece G mK" + leaps(false), "piece t mK" + leaps(!straight) + (straight ? "cafmK" : "camK")};
}

Status Grid::parseRow(std::string_view row, int rank, Position& position) const {
    int file = 0;
    int blanks = 0;
    for (const char letter : toLower(row)) {
        if (letter >= '0' && letter <= '9') {
            blanks = std::min((blanks * 10) + (letter - '0'), mostFiles + 1);
            continue;
        }
        file += std::exchange(blanks, 0);
        const auto point = pointOn({file++, rank});
        if (letter == '*' && !point) continue;
        if (letter != 'g' && letter != 't') return error("the row {} may hold only goats and tigers", quote(row));
        if (!point) return error("the row {} has a piece where there is no point", quote(row));
        (letter == 'g' ? position.goats : position.tigers) |= PointSet::of(*point);
    }
    if (file + blanks != files_) return error("the row {} should have {} squares", quote(row), files_);
    return {};
}

Result<Position> Grid::parseFen(const Rules& rules, std::string_view fen) const {
    const auto fields = splitWords(fen);
    const std::string side = fields.size() > 1 ? toLower(fields[1]) : "";
    if (side != "w" && side != "b") return bagh::parseFen(rules, fen);

    const std::size_t bracket = std::min(fields[0].find('['), fields[0].size());
    const auto lines = split(fields[0].substr(0, bracket), '/');
    if (std::ssize(lines) != ranks_) return error("the board has {} rows, not {}", ranks_, lines.size());
    Position position{.side = side == "w" ? Side::goats : Side::tigers};
    for (int rank = 0; rank < ranks_; ++rank)
        if (auto parsed = parseRow(lines.rbegin()[rank], rank, position); !parsed) return parsed.error();

    // XBoard does not count captures. The project's own reader works them out, and checks all the rest.
    const std::string own = formatFen(board_, position);
    return bagh::parseFen(rules, fmt::format("{} {} {}", splitWords(own).front(), sideName(position.side).front(),
                                             std::ranges::count(fields[0].substr(bracket), 'G')));
}

Status checkForXboard(const Variant& variant) {
    const Board& board = *variant.board;
    const Grid grid(board);
    std::vector<std::string> reasons;
    for (const Point point : board.points())
        if (reasons.empty() && (grid.square(point).file >= mostFiles || grid.square(point).rank >= mostRanks))
            reasons.push_back(
                fmt::format("it has squares from a1 to l9, and none for the point {}", board.name(point)));
    if (variant.stacks.points().any()) reasons.emplace_back("a square holds no stack of goats");
    if (variant.jumps == Jumps::chain) reasons.emplace_back("a move has too few legs for a chain of jumps");
    if (variant.first == Side::tigers) reasons.emplace_back("White always begins, so the tigers cannot");
    if (reasons.empty()) return {};
    return error("XBoard cannot show {}: {}", variant.name, fmt::join(reasons, "; "));
}

std::string formatXboardMove(const Board& board, Move move, Side mover) {
    if (move.isPlacement()) return (mover == Side::goats ? "G@" : "T@") + board.name(move.to());
    if (!move.isCapture() || move.isChain()) return formatMove(board, move);
    return fmt::format("{0}{1},{1}{2}", board.name(move.from()), board.name(move.prey()), board.name(move.to()));
}

Result<Move> parseXboardMove(const Game& game, std::string_view text) {
    const auto spelled = [&](Move move) { return formatXboardMove(game.board(), move, game.position().side); };
    for (const Move move : game.legalMoves())
        if (equalsIgnoreCase(spelled(move), text)) return move;
    if (text.find(',') != std::string_view::npos) return error("illegal move {}: there is no such jump", quote(text));
    auto move = parseMove(game, text);
    if (move && move->isCapture() && !move->isChain())
        return error("the jump {} must be made in two legs, {}", quote(text), spelled(*move));
    return move;
}

} // namespace bagh::protocol
