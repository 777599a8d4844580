#pragma once

#include "engine/game/move_list.hpp"
#include "engine/game/position.hpp"
#include "engine/game/rules.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace bagh {

/// How a game stands.
enum class Ending : std::uint8_t { none, captures, goatsBlocked, tigersTrapped, repetition, quietLimit };

/// Nobody, in a game that is drawn or still going.
[[nodiscard]] std::optional<Side> winner(Ending ending);

/// "none", "goats", "tigers" or "draw".
[[nodiscard]] std::string_view resultName(Ending ending);

/// The stable code of the reason: "none", "captures", "goats_blocked", "tigers_trapped", "repetition", "quiet_limit".
[[nodiscard]] std::string_view reasonCode(Ending ending);

/// The reason in words, such as "the tigers are trapped".
[[nodiscard]] std::string_view reasonText(Ending ending);

/// A position with the moves that led to it: the referee. Playing a move takes constant time however long the game.
class Game {
public:
    explicit Game(const Rules& rules) : Game(rules, rules.start()) {}
    Game(Rules rules, Position start);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return rules_.board(); }
    [[nodiscard]] Position position() const { return positions_.back(); }

    /// From the first position to the present one: one more than `moves`.
    [[nodiscard]] std::span<const Position> positions() const { return positions_; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }

    /// Every move that a player may make now; unlike `generateMoves`, it honours the repetition rule, and is empty
    /// once the game is over.
    [[nodiscard]] MoveList legalMoves() const;

    [[nodiscard]] Ending ending() const;
    [[nodiscard]] bool isOver() const { return ending() != Ending::none; }

    /// The plies since the last placement or capture.
    [[nodiscard]] int quietPlies() const { return quietPlies_.back(); }

    /// How often `position` has stood, with its side to move. Positions with a piece in hand are not counted.
    [[nodiscard]] int occurrences(Position position) const;

    /// Whether the board of `position` has stood, whoever was to move. Again, only with none in hand.
    [[nodiscard]] bool hasStood(Position position) const;

    /// The positions since the last placement or capture that have stood at least twice, each listed once.
    [[nodiscard]] std::span<const Position> repeatedPositions() const;

    /// `move` must be one of `legalMoves`.
    void play(Move move);

    /// Takes back the last of `moves`, of which there must be one.
    void undo();

private:
    /// Makes one key of the positions that differ only in the side to move.
    struct SameBoard {
        std::size_t operator()(const Position& position) const {
            return static_cast<std::size_t>(scramble(position.arrangement()));
        }
        bool operator()(const Position& a, const Position& b) const {
            return a.tigers == b.tigers && a.goats == b.goats && a.stacks == b.stacks;
        }
    };

    [[nodiscard]] MoveList permittedMoves() const;
    [[nodiscard]] Ending endingGiven(bool hasMove) const;
    void tally(Position position, int change);

    Rules rules_;
    std::vector<Position> positions_;
    std::vector<Move> moves_;
    std::vector<int> quietPlies_;
    std::vector<Position> repeated_; ///< in the order of their second times
    std::unordered_map<Position, std::array<int, 2>, SameBoard, SameBoard> occurrences_; ///< then by side to move
};

} // namespace bagh
