#pragma once

#include "engine/game/moves.hpp"
#include "engine/search/path.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace bagh {

/// Which moves have refuted others so far: in general, and in answer to the last two moves.
class MoveHistory {
public:
    static constexpr int maxMerit = 8192;

    /// The part of the history that bears on one node.
    class View {
    public:
        [[nodiscard]] int merit(Move move) const {
            return byRoute_[move.route()] + afterLast_[move.to()] + afterOwn_[move.to()];
        }

        /// A merit moves less the nearer it is to `maxMerit`, and so never passes it.
        void reward(Move move, int bonus) const {
            for (std::int16_t* merit : {&byRoute_[move.route()], &afterLast_[move.to()], &afterOwn_[move.to()]})
                *merit = static_cast<std::int16_t>(*merit + bonus - (*merit * std::abs(bonus) / maxMerit));
        }

    private:
        friend MoveHistory;
        View(std::int16_t* byRoute, std::int16_t* afterLast, std::int16_t* afterOwn)
            : byRoute_(byRoute), afterLast_(afterLast), afterOwn_(afterOwn) {}

        std::int16_t* byRoute_;
        std::int16_t* afterLast_;
        std::int16_t* afterOwn_;
    };

    [[nodiscard]] View view(Side side, Move last, Move ownLast) {
        Merits& merits = bySide_[static_cast<std::size_t>(side)];
        return {merits.byRoute.data(), merits.afterLast[last.to()].data(), merits.afterOwn[ownLast.to()].data()};
    }

private:
    using ByPoints = std::array<std::array<std::int16_t, maxPoints>, maxPoints>;
    struct Merits {
        std::array<std::int16_t, Move::routeCount> byRoute;
        ByPoints afterLast;
        ByPoints afterOwn;
    };

    std::array<Merits, 2> bySide_{};
};

/// What a move does, from the most promising kind to the least.
enum class MoveKind : std::uint8_t { sacrifice, quiet, capture, hashed };

/// Hands out a position's moves, best first.
class MovePicker { // NOLINT(cppcoreguidelines-pro-type-member-init): clearing the array would slow every node
public:
    /// Skips the moves that `path` forbids after `ply`.
    MovePicker(const Board& board, Position position, const Path& path, int ply, Move hashed,
               const MoveHistory::View& history) {
        const PointSet empty = emptyPoints(board, position);
        const auto add = [&](Move move, MoveKind kind) {
            if (path.forbidsRepetition() && path.recreates(ply, position.after(move))) return;
            const auto rank = static_cast<std::uint32_t>(move == hashed ? MoveKind::hashed : kind);
            const auto merit = static_cast<std::uint32_t>(history.merit(move) + meritOffset) >> 2;
            keys_[size_++] = rank << 30 | merit << 16 | move.bits();
        };

        if (position.side == Side::tigers) {
            for (const Move move : generateMoves(board, position))
                add(move, move.isCapture() ? MoveKind::capture : MoveKind::quiet);
        } else if (isPlacing(position)) {
            const PointSet safe = safePlacements(board, position);
            for (const Point to : empty)
                add(Move::place(to), safe.contains(to) ? MoveKind::quiet : MoveKind::sacrifice);
        } else {
            for (const Move move : generateMoves(board, position))
                add(move, canCapture(board, position.after(move)) ? MoveKind::sacrifice : MoveKind::quiet);
        }
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// No move once all have been handed out.
    Move next() {
        if (taken_ == size_) return Move{};
        std::uint32_t best = keys_[taken_];
        for (std::size_t i = taken_ + 1; i < size_; ++i) {
            const std::uint32_t other = keys_[i];
            keys_[i] = std::min(best, other);
            best = std::max(best, other);
        }
        keys_[taken_++] = best;
        return Move::fromBits(static_cast<std::uint16_t>(best));
    }

    /// Of the move last handed out.
    [[nodiscard]] MoveKind kind() const { return static_cast<MoveKind>(keys_[taken_ - 1] >> 30); }

    /// Rewards the move last handed out, at the cost of the quiet ones before it.
    void rewardLast(const MoveHistory::View& history, int bonus) const {
        for (std::size_t i = 0; i < taken_; ++i) {
            const Move move = Move::fromBits(static_cast<std::uint16_t>(keys_[i]));
            if (!move.isCapture()) history.reward(move, i + 1 == taken_ ? bonus : -bonus);
        }
    }

private:
    static constexpr int meritOffset = 4 * MoveHistory::maxMerit;

    std::array<std::uint32_t, MoveList::capacity> keys_; ///< kind, merit and move, so that the greatest is the best
    std::size_t size_ = 0;
    std::size_t taken_ = 0;
};

} // namespace bagh
