#pragma once

#include "engine/game/game.hpp"
#include "engine/support/result.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace bagh::python {

using Action = std::uint16_t;

/// A move in the making.
struct Turn {
    Move move;             ///< as far as it has got; none before the first action
    bool finished = false; ///< `move` is then one of the game's legal moves
};

/// The numbers by which an agent chooses: a placement on each point; each slide and jump, by origin and then target;
/// and last, in a game with chains, the one that stops a chain.
class Actions {
public:
    explicit Actions(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] std::size_t size() const { return names_.size(); }
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// A placement, if the points are the same.
    [[nodiscard]] Action of(Point from, Point to) const { return numbers_[(from * points_) + to]; }
    [[nodiscard]] Action stop() const { return static_cast<Action>(steps_.size()); }

    /// What each action becomes under a flip or a turn of the board.
    [[nodiscard]] std::vector<Action> transformed(const Permutation& symmetry) const;

    /// Those that may follow `soFar`, in a game that is not over. They are written into `room`, which could hold all.
    [[nodiscard]] std::span<Action> list(const Game& game, Move soFar, std::span<Action> room) const;

    /// The same, with no regard to a ban on repetition.
    [[nodiscard]] std::span<Action> list(const Position& position, Move soFar, std::span<Action> room) const;

    /// `action` must be one of those.
    [[nodiscard]] Turn take(const Position& position, Move soFar, Action action) const;

    /// For a number that is not one of them.
    [[nodiscard]] Error whyIllegal(const Game& game, Move soFar, std::int64_t action) const;

    /// The actions that make a legal move.
    [[nodiscard]] std::vector<Action> spell(const Position& position, Move move) const;

private:
    Rules rules_;
    unsigned points_;
    std::vector<Action> numbers_; ///< by origin and target
    std::vector<Move> steps_;     ///< by action, but for `stop`
    std::vector<std::string> names_;
};

} // namespace bagh::python
