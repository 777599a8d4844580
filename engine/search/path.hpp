#pragma once

#include "engine/game/game.hpp"
#include "engine/game/trail.hpp"
#include "engine/search/limits.hpp"

#include <array>
#include <bitset>
#include <optional>

namespace bagh {

/// The deepest that a search goes, extensions and quiescence included.
inline constexpr int maxPly = maxDepth + 40;

/// The game so far and the line being searched: all that the repetition and quiet rules look at.
class Path {
public:
    explicit Path(const Game& game);

    /// Sets the step at `ply`, which is above 0, to the position that `move` led to.
    template <typename Set>
    void enter(int ply, MoveOn<Set> move, const PositionOn<Set>& position) {
        const bool progress = move.isPlacement() || move.isCapture();
        steps_[index(ply)] = {position.arrangement(), progress ? 0 : at(ply - 1).quietPlies + 1, move.to()};
        if (trail_) trail_->push(position);
    }

    /// Takes back the last `enter`.
    void leave() {
        if (trail_) trail_->pop();
    }

    /// Null unless repetition is forbidden.
    [[nodiscard]] const Trail* trail() const { return trail_ ? &*trail_ : nullptr; }

    /// Where the move that led to `ply` ended; 0 at or before the root.
    [[nodiscard]] Point arrival(int ply) const { return ply > 0 ? at(ply).arrival : 0; }

    /// Whether the position at `ply` is a draw by repetition. One cycle inside the tree is enough, since whoever
    /// chose it once can choose it again.
    template <typename Set>
    [[nodiscard]] bool repeats(int ply, const PositionOn<Set>& position) const {
        if (!position.isSliding() || trail_) return false;
        const int quiet = at(ply).quietPlies;
        const std::uint64_t arrangement = position.arrangement();
        for (int back = 4; back <= std::min(quiet, ply); back += 2)
            if (at(ply - back).arrangement == arrangement) return true;
        return quiet >= ply && mayBeRemembered(arrangement) && isThirdTime(recast<PointSet>(position));
    }

    [[nodiscard]] int quietPlies(int ply) const { return at(ply).quietPlies; }
    [[nodiscard]] bool reachesQuietLimit(int ply) const { return at(ply).quietPlies >= quietLimit_; }

    /// Whether a draw by rule can depend on the way to a position, so that a forced result must not be reused.
    [[nodiscard]] bool matters() const { return matters_; }

private:
    struct Step {
        std::uint64_t arrangement = 0;
        int quietPlies = 0;
        Point arrival = 0;
    };

    static constexpr int filterBits = 12;

    static std::size_t index(int ply) { return static_cast<std::size_t>(ply); }
    static std::size_t filterSlot(std::uint64_t arrangement) {
        return arrangement * 0x9e3779b97f4a7c15 >> (64 - filterBits);
    }
    [[nodiscard]] const Step& at(int ply) const { return steps_[index(ply)]; }
    [[nodiscard]] bool mayBeRemembered(std::uint64_t arrangement) const { return remembered_[filterSlot(arrangement)]; }

    [[nodiscard]] bool isThirdTime(Position position) const {
        return game_.rules().repetition() == Repetition::draw && game_.occurrences(position) >= 2;
    }

    const Game& game_;
    int quietLimit_;
    bool matters_ = false;
    std::optional<Trail> trail_;
    std::bitset<1 << filterBits> remembered_; ///< spares most look-ups in the game's history
    std::array<Step, maxPly + 1> steps_{};
};

/// The positions since the last placement or capture that would be a draw if they stood once more.
[[nodiscard]] std::span<const Position> positionsSeenTwice(const Game& game);

} // namespace bagh
