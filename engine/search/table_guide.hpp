#pragma once

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "engine/tables/tables.hpp"

#include <optional>
#include <vector>

namespace bagh {

/// A move at the root, with what the tables and the search so far say of it.
struct RootMove {
    Line line;                  ///< starts with the move
    std::optional<Value> value; ///< the tables' value, which `line.exact` repeats if this game cannot change it
    int rank = 0;               ///< the search chooses only among moves of equal rank
    Score favour = 0;           ///< added to its score, unless that is forced

    [[nodiscard]] Move move() const { return line.moves.front(); }
};

/// What history and house rules leave for the search to find out, once the goats are placed.
enum class Doubt : std::uint8_t {
    none,
    result,       ///< whether the tables' win or loss holds
    drawUnderBan, ///< who runs out of moves first, of which the tables know nothing
};

/// What the tables tell one search. After a fault in them it tells nothing more.
class TableGuide {
public:
    /// `tables` may be null.
    TableGuide(const Game& game, const Tables* tables) : game_(game), tables_(tables) {}

    /// Values the moves and sorts them by rank. With no sound tables it leaves them as they are.
    void rank(std::vector<RootMove>& moves);

    [[nodiscard]] Doubt doubt() const { return doubt_; }

    /// The tables' value of a position `ply` below the root, as a score. Nothing for a draw under a ban on
    /// repetition, where every game ends and the evaluation is the better guess.
    [[nodiscard]] std::optional<Score> leafScore(Position position, int ply, int quietPlies);

    /// A root move's line as the user should see it after a search of `depth`. If it is exact, each of its moves
    /// after the first keeps the value, or with `movesOnly` is left out.
    [[nodiscard]] Line present(const RootMove& move, int depth, bool movesOnly);

    /// Nothing with no sound tables.
    [[nodiscard]] std::optional<Value> probe(Position position);

    /// Before each of the position's moves is probed.
    void expect(Position position) const {
        if (tables_ != nullptr && position.side == Side::tigers) tables_->expect(position);
    }

    [[nodiscard]] std::uint64_t hits() const { return hits_; }
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    /// Before the last placement the file has no distance, but the moves give one.
    [[nodiscard]] std::optional<Value> probeWithDistance(Position position);
    [[nodiscard]] std::optional<Value> valueOf(Move move);
    [[nodiscard]] bool drawsByRule(Move move) const;
    [[nodiscard]] bool holdsInThisGame(Move move, Value value, std::span<const Position> seenTwice);
    void leaveToSearch(std::vector<RootMove>& moves);

    /// Whether a move keeps the `value` of its position: the verdict, and the distance if that is known.
    [[nodiscard]] bool keeps(Position position, Value value, Move move);
    [[nodiscard]] std::optional<Move> soundMove(Position position, Value value);

    /// The searched line as far as it keeps the value, and from there the tables' own, up to `length` moves in all.
    [[nodiscard]] std::vector<Move> soundLine(std::span<const Move> searched, std::size_t length);

    const Game& game_;
    const Tables* tables_;
    Doubt doubt_ = Doubt::none;
    std::uint64_t hits_ = 0;
    std::optional<Error> fault_;
};

} // namespace bagh
