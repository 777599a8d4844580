#include "protocol/views/board_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bagh {
namespace {

// A character is about twice as tall as it is wide.
constexpr int columnsPerRow = 2;
constexpr int leastRowsApart = 2;
constexpr int leastColumnsApart = 3;
constexpr double mostRows = 30;
constexpr double roomyRows = 16; ///< as many as let a square board and its names fit in 80 columns
constexpr std::size_t gutter = 6;

struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
};

int nearest(double value) {
    return static_cast<int>(std::lround(value));
}

/// Scales the board so that a line shows between any two points, as far as a screen has room for that.
std::vector<Cell> placePoints(const BoardPlan& plan, double leastRows) {
    double rowHeight = HUGE_VAL;
    double extent = 0;
    Coordinates topLeft = plan.coordinates.front();
    for (const Coordinates& a : plan.coordinates) {
        topLeft = {std::min(topLeft.x, a.x), std::max(topLeft.y, a.y)};
        for (const Coordinates& b : plan.coordinates) {
            const double across = std::abs(a.x - b.x);
            const double down = std::abs(a.y - b.y);
            const double enough = std::max(across * columnsPerRow / leastColumnsApart, down / leastRowsApart);
            if (enough > 0) rowHeight = std::min(rowHeight, enough);
            extent = std::max({extent, across, down});
        }
    }
    if (extent > 0) rowHeight = std::clamp(rowHeight, extent / mostRows, extent / leastRows);

    std::vector<Cell> cells;
    for (const Coordinates& at : plan.coordinates) {
        Cell cell{nearest((topLeft.y - at.y) / rowHeight), nearest((at.x - topLeft.x) / rowHeight * columnsPerRow)};
        const auto crowds = [&](Cell other) {
            return other.row == cell.row && std::abs(other.column - cell.column) < leastColumnsApart;
        };
        while (std::ranges::any_of(cells, crowds))
            ++cell.column;
        cells.push_back(cell);
    }
    return cells;
}

struct Stroke {
    Cell cell;
    char mark = ' ';
};

/// The characters of an edge, its ends left out.
std::vector<Stroke> trace(Cell from, Cell to) {
    const int rows = to.row - from.row;
    const int columns = to.column - from.column;
    const bool flat = std::abs(columns) > 3 * std::abs(rows);
    const int steps = std::abs(flat ? columns : rows);

    std::vector<Stroke> strokes;
    for (int step = 1; step < steps; ++step) {
        const double row = from.row + (static_cast<double>(rows * step) / steps);
        const double column = from.column + (static_cast<double>(columns * step) / steps);
        char mark = (rows > 0) == (columns > 0) ? '\\' : '/';
        if (2 * std::abs(columns) < std::abs(rows)) mark = '|';
        const int third = nearest((row - nearest(row)) * 2.9) + 1; // of the row's height, from its top
        if (flat) mark = std::string_view("'-.")[static_cast<std::size_t>(third)];
        strokes.push_back({{nearest(row), nearest(column)}, mark});
    }
    return strokes;
}

class Canvas {
public:
    char& at(Cell cell) {
        const auto row = static_cast<std::size_t>(cell.row);
        const auto column = static_cast<std::size_t>(cell.column);
        if (row >= rows_.size()) rows_.resize(row + 1);
        if (column >= rows_[row].size()) rows_[row].resize(column + 1, ' ');
        return rows_[row][column];
    }

    void draw(Stroke stroke) {
        char& mark = at(stroke.cell);
        const bool crossing = (mark == '/' && stroke.mark == '\\') || (mark == '\\' && stroke.mark == '/');
        if (mark == ' ' || crossing) mark = crossing ? 'X' : stroke.mark;
    }

    void write(Cell cell, std::string_view text) {
        for (const char letter : text)
            at({cell.row, cell.column++}) = letter;
    }

    [[nodiscard]] const std::vector<std::string>& rows() const { return rows_; }

private:
    std::vector<std::string> rows_;
};

/// Two points that are joined at a slant may need more room between them than the least.
std::vector<Cell> placeWithRoom(const Board& board) {
    std::vector<Cell> cells = placePoints(board.plan(), 1);
    for (const Point from : board.points())
        for (const Point to : board.neighbours(from))
            if (trace(cells[from], cells[to]).empty()) return placePoints(board.plan(), roomyRows);
    return cells;
}

/// Returns the edges that cannot be seen, because they would run through another point or have no room.
std::vector<std::string> drawLines(const Board& board, const std::vector<Cell>& cells, Canvas& canvas) {
    const auto hitsPoint = [&](Stroke stroke) { return std::ranges::count(cells, stroke.cell) > 0; };
    std::vector<std::string> hidden;
    for (const Point from : board.points()) {
        for (const Point to : board.neighbours(from) - PointSet::below(from)) {
            const std::vector<Stroke> strokes = trace(cells[from], cells[to]);
            if (strokes.empty() || std::ranges::any_of(strokes, hitsPoint))
                hidden.push_back(board.name(from) + "-" + board.name(to));
            else
                std::ranges::for_each(strokes, [&](Stroke stroke) { canvas.draw(stroke); });
        }
    }
    return hidden;
}

std::string markOf(const Position& position, Point point) {
    if (position.stacks.points().contains(point)) return std::to_string(position.goatsOn(point));
    if (position.tigers.contains(point)) return "T";
    return position.goats.contains(point) ? "G" : "+";
}

} // namespace

std::string describeHands(const Position& position) {
    if (position.tigersInHand == 0) return fmt::format("{} in hand", position.hand);
    const auto counted = [](int count, std::string_view animal) {
        return fmt::format("{} {}{}", count, animal, count == 1 ? "" : "s");
    };
    return fmt::format("{} and {} in hand", counted(position.hand, "goat"), counted(position.tigersInHand, "tiger"));
}

std::vector<std::string> drawBoard(const Board& board, Position position) {
    const std::vector<Cell> cells = placeWithRoom(board);
    Canvas pieces;
    const std::vector<std::string> hidden = drawLines(board, cells, pieces);
    Canvas names = pieces;
    for (const Point point : board.points()) {
        pieces.write(cells[point], markOf(position, point));
        names.write(cells[point], board.name(point));
    }

    const std::size_t width = std::ranges::max(pieces.rows(), {}, &std::string::size).size() + gutter;
    std::vector<std::string> lines;
    for (std::size_t row = 0; row < pieces.rows().size(); ++row)
        if (!pieces.rows()[row].empty())
            lines.push_back(fmt::format("  {:{}}{}", pieces.rows()[row], width, names.rows()[row]));
    if (!hidden.empty()) lines.push_back(fmt::format("Also joined: {}", fmt::join(hidden, " ")));
    return lines;
}

std::vector<std::string> describeGame(const Game& game, MoveStyle style) {
    const Position position = game.position();
    const MoveList legal = game.legalMoves();
    std::vector<std::string> lines = drawBoard(game.board(), position);
    lines.push_back(fmt::format("Variant: {}; {} to move, {}, {} of {} captured", game.rules().variant().name,
                                sideName(position.side), describeHands(position), position.captured,
                                game.rules().captures()));
    lines.push_back("Fen: " + formatFen(game.board(), position));
    lines.push_back(legal.empty() ? "Moves:"
                                  : "Moves: " + formatMoves(game.board(), {legal.begin(), legal.end()}, style));
    lines.push_back(game.isOver() ? fmt::format("Result: {} ({})", resultName(game.ending()), reasonText(game.ending()))
                                  : "Result: none");
    return lines;
}

} // namespace bagh
