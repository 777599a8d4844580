#pragma once

#include "engine/game/moves.hpp"
#include "engine/search/path.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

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
class MovePicker {
public:
    /// Skips the moves that `path` forbids after `ply`.
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing the arrays would slow every node
    MovePicker(const Board& board, Position position, const Path& path, int ply, Move hashed,
               const MoveHistory::View& history) {
        const PointSet empty = emptyPoints(board, position);
        const bool forbids = path.forbidsRepetition();
        std::size_t size = 0;
        const auto add = [&](Move move, MoveKind kind) __attribute__((always_inline)) {
            if (forbids && path.recreates(ply, position.after(move))) return;
            const auto rank = static_cast<std::uint32_t>(move == hashed ? MoveKind::hashed : kind);
            const auto merit = static_cast<std::uint32_t>(history.merit(move) + meritOffset) >> 2;
            keys_[size++] = rank << 30 | merit << 16 | move.bits();
        };

        if (position.side == Side::tigers) {
            forEachMove(board, position,
                        [&](Move move) { add(move, move.isCapture() ? MoveKind::capture : MoveKind::quiet); });
        } else if (isPlacing(position)) {
            const PointSet safe = safePlacements(board, position);
            for (const Point to : empty)
                add(Move::place(to), safe.contains(to) ? MoveKind::quiet : MoveKind::sacrifice);
        } else {
            forEachMove(board, position, [&](Move move) {
                add(move, canCapture(board, position.after(move)) ? MoveKind::sacrifice : MoveKind::quiet);
            });
        }
        size_ = size;
        std::fill_n(keys_.begin() + size_, lanes, 0);
    }

    /// No move once all have been handed out, and then it must not be called again.
    Move next() {
        // Less the last key, and wrapping round, the next smaller key is the greatest. This form needs no branch.
        Lanes greatest{};
        for (std::size_t i = 0; i <= size_; i += lanes) {
            Lanes keys;
            std::memcpy(&keys, &keys_[i], sizeof keys);
            keys -= last_;
            greatest = keys > greatest ? keys : greatest;
        }
        last_ += std::max({greatest[0], greatest[1], greatest[2], greatest[3]});
        return taken_[takenCount_++] = Move::fromBits(static_cast<std::uint16_t>(last_));
    }

    /// Of the move last handed out.
    [[nodiscard]] MoveKind kind() const { return static_cast<MoveKind>(last_ >> 30); }

    /// Rewards the move last handed out, at the cost of the quiet ones before it.
    void rewardLast(const MoveHistory::View& history, int bonus) const {
        for (std::size_t i = 0; i < takenCount_; ++i)
            if (!taken_[i].isCapture()) history.reward(taken_[i], i + 1 == takenCount_ ? bonus : -bonus);
    }

private:
    static constexpr int meritOffset = 4 * MoveHistory::maxMerit;
    static constexpr std::size_t lanes = 4;
    using Lanes [[gnu::vector_size(lanes * sizeof(std::uint32_t))]] = std::uint32_t;

    /// Kind, merit and move, so that the greatest is the best. Zeros follow them, and read as no move.
    std::array<std::uint32_t, MoveList::capacity + lanes> keys_;
    std::array<Move, MoveList::capacity + 1> taken_;
    std::size_t size_ = 0;
    std::size_t takenCount_ = 0;
    std::uint32_t last_ = 0;
};

} // namespace bagh
