#pragma once

#include "engine/game/moves.hpp"
#include "engine/game/trail.hpp"
#include "engine/search/move_history.hpp"
#include "engine/search/move_queue.hpp"

#include <cstdint>
#include <type_traits>

namespace bagh {

/// What a move does, from the most promising kind to the least.
enum class MoveKind : std::uint8_t { sacrifice, quiet, capture, hashed };

/// Hands out a position's moves, best first.
template <typename Set>
class MovePicker {
public:
    /// Skips the moves that would recreate a board of the `trail`, which may be null.
    MovePicker(const Rules& rules, PositionOn<Set> position, const Trail* trail, std::uint16_t hashedTag,
               const MoveHistory::View<Set>& history) {
        const BoardGraph<Set>& board = rules.graph<Set>();
        const auto add = [&](MoveOn<Set> move, MoveKind kind) __attribute__((always_inline)) {
            if (trail != nullptr && trail->hasStood(position.after(move))) return;
            const auto rank = static_cast<std::uint32_t>(move.tag() == hashedTag ? MoveKind::hashed : kind);
            queue_.push(rank << meritBits | merit(move, history), move);
        };

        if (position.side == Side::tigers) {
            forEachMove(rules, position,
                        [&](MoveOn<Set> move) { add(move, move.isCapture() ? MoveKind::capture : MoveKind::quiet); });
        } else if (position.isPlacing()) {
            const Set safe = safePlacements(board, position);
            for (const Point to : emptyPoints(board, position))
                add(MoveOn<Set>::place(to), safe.contains(to) ? MoveKind::quiet : MoveKind::sacrifice);
        } else {
            forEachMove(rules, position, [&](MoveOn<Set> move) {
                add(move, canCapture(board, position.after(move)) ? MoveKind::sacrifice : MoveKind::quiet);
            });
        }
        queue_.seal();
    }

    /// No move once all have been handed out, and then it must not be called again.
    MoveOn<Set> next() { return queue_.pop(); }

    /// Of the move last handed out.
    [[nodiscard]] MoveKind kind() const { return static_cast<MoveKind>(queue_.lastPriority() >> meritBits); }

    /// Rewards the move last handed out, at the cost of the quiet ones before it.
    void rewardLast(const MoveHistory::View<Set>& history, int bonus) const {
        for (const MoveOn<Set>& move : queue_.popped())
            if (!move.isCapture()) history.reward(move, &move == &queue_.popped().back() ? bonus : -bonus);
    }

private:
    static constexpr int historyBits = 14;
    static constexpr int meritBits = isNarrow<Set> ? historyBits : historyBits + 8;

    /// A longer chain comes first.
    static std::uint32_t merit(MoveOn<Set> move, const MoveHistory::View<Set>& history) {
        const auto learnt = static_cast<std::uint32_t>(history.merit(move) + (4 * MoveHistory::maxMerit)) >> 2;
        if constexpr (isNarrow<Set>)
            return learnt;
        else
            return static_cast<std::uint32_t>(move.taken().size()) << historyBits | learnt;
    }

    std::conditional_t<isNarrow<Set>, NarrowMoveQueue, MoveQueue> queue_;
};

} // namespace bagh
