#pragma once

#include "engine/game/game.hpp"
#include "engine/support/result.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh::protocol {

/// The one option that only XBoard has. XBoard paints holes black, over any picture of the board.
inline constexpr std::string_view showHolesOption = "ShowHoles";

/// One of XBoard's squares, from 0 0 at a1.
struct Square {
    int file = 0;
    int rank = 0;

    bool operator==(const Square&) const = default;
};

/// A board as XBoard has it: each point on the square of its name, the other squares holes, and goats White.
class Grid {
public:
    /// The board must outlive the grid.
    explicit Grid(const Board& board);

    [[nodiscard]] int files() const { return files_; }
    [[nodiscard]] int ranks() const { return ranks_; }
    [[nodiscard]] Square square(Point point) const { return squares_[point]; }
    [[nodiscard]] std::optional<Point> pointOn(Square square) const;

    /// The name of the square that holds a side's pieces in hand.
    [[nodiscard]] std::string handSquare(Side side) const;

    /// The `setup` and `piece` lines that teach XBoard the game. Holes that are not shown look like empty squares.
    [[nodiscard]] std::vector<std::string> setup(Position start, bool showHoles) const;

    /// The rows of a FEN with the letter that `mark` gives each point, where it is not zero.
    [[nodiscard]] std::string rows(const std::function<char(Point)>& mark, bool showHoles) const;

    /// Reads XBoard's FEN, or the project's own.
    [[nodiscard]] Result<Position> parseFen(const Rules& rules, std::string_view fen) const;

private:
    [[nodiscard]] Status parseRow(std::string_view row, int rank, Position& position) const;
    [[nodiscard]] std::string leaps(bool withJumps) const;
    [[nodiscard]] bool jumpsAreStraight() const;

    const Board& board_;
    std::vector<Square> squares_;
    int files_ = 0;
    int ranks_ = 0;
};

/// Refuses a game that XBoard cannot show, with every reason.
[[nodiscard]] Status checkForXboard(const Variant& variant);

/// `G@c3`, `T@c3`, `a1a2`, or a jump in two legs, `a1a2,a2a3`: only so does XBoard take the goat off its board. It has
/// no way to write a chain, which keeps its usual spelling.
[[nodiscard]] std::string formatXboardMove(const Board& board, Move move, Side mover);

/// The legal move that `text` names.
[[nodiscard]] Result<Move> parseXboardMove(const Game& game, std::string_view text);

} // namespace bagh::protocol
