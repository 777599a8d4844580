#pragma once

#include "engine/game/position.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace bagh {

/// Which moves have refuted others so far: in general, and in answer to the last two moves.
class MoveHistory {
public:
    static constexpr int maxMerit = 8192;

    /// The part of the history that bears on one node.
    template <typename Set>
    class View {
    public:
        [[nodiscard]] int merit(MoveOn<Set> move) const {
            return byEnds_[ends(move)] + afterLast_[move.to()] + afterOwn_[move.to()];
        }

        /// A merit moves less the nearer it is to `maxMerit`, and so never passes it.
        void reward(MoveOn<Set> move, int bonus) const {
            for (std::int16_t* merit : {&byEnds_[ends(move)], &afterLast_[move.to()], &afterOwn_[move.to()]})
                *merit = static_cast<std::int16_t>(*merit + bonus - (*merit * std::abs(bonus) / maxMerit));
        }

    private:
        friend MoveHistory;
        View(std::int16_t* byEnds, std::int16_t* afterLast, std::int16_t* afterOwn)
            : byEnds_(byEnds), afterLast_(afterLast), afterOwn_(afterOwn) {}

        /// A tag ends in the move's two points.
        static std::size_t ends(MoveOn<Set> move) { return move.tag() % (Set::capacity * Set::capacity); }

        std::int16_t* byEnds_;
        std::int16_t* afterLast_;
        std::int16_t* afterOwn_;
    };

    /// The last move ended on `last`, and the one before it on `ownLast`.
    template <typename Set>
    [[nodiscard]] View<Set> view(Side side, Point last, Point ownLast) {
        Merits& merits = bySide_[static_cast<std::size_t>(side)];
        constexpr std::size_t row = Set::capacity;
        return {merits.byEnds.data(), &merits.afterLast[row * last], &merits.afterOwn[row * ownLast]};
    }

private:
    using ByTwoPoints = std::array<std::int16_t, std::size_t{maxPoints} * maxPoints>;
    struct Merits {
        ByTwoPoints byEnds;
        ByTwoPoints afterLast;
        ByTwoPoints afterOwn;
    };

    std::array<Merits, 2> bySide_{};
};

} // namespace bagh
