#pragma once

#include "engine/game/layouts.hpp"
#include "engine/game/rules.hpp"
#include "engine/tables/cube.hpp"
#include "engine/tables/solver/shuffle_plan.hpp"

#include <vector>

namespace bagh {

/// A tiger's move as a step between layouts, whatever the goats allow.
struct Link {
    NarrowMove move;
    std::size_t next;
    const NarrowMap* forward; ///< carries the board after the move onto the layout `next`
    const NarrowMap* back;
};

/// Every position of one hand, as a cube for each tiger layout and side to move, and the one-ply steps between them.
/// Steps on different layouts may run at once.
class Space {
public:
    explicit Space(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Layouts& layouts() const { return layouts_; }

    /// The points that are free of tigers: the slots before any padding.
    [[nodiscard]] Slot slots() const { return slots_; }
    [[nodiscard]] const SlotOrder& order(std::size_t layout) const { return orders_[layout]; }
    [[nodiscard]] Cube cube(Side toMove, std::size_t layout) const {
        return toMove == Side::goats ? goatsToMove_[layout] : tigersToMove_[layout];
    }

    [[nodiscard]] std::span<const Link> links(std::size_t layout) const { return links_[layout]; }

    /// Values the layout into `into` with the tigers to move, from the goats' cubes of the same hand.
    void moveTigers(std::size_t layout, int hand, Cube into) const;

    /// Values the layout into `into` with the goats to move, from its tigers' cube: that of one goat less in hand,
    /// or of none.
    void moveGoats(std::size_t layout, int hand, Cube into) const;

    /// Copies the layout's tigers' cube into `into`, with its slots in another order.
    void reorder(std::size_t layout, int hand, const SlotOrder& wanted, Cube into) const;

private:
    void addMove(std::size_t layout, const Link& link, GoatCounts counts, Cube into) const;

    Rules rules_;
    Layouts layouts_;
    Slot slots_;
    std::vector<SlotOrder> orders_;
    std::vector<std::vector<Link>> links_;
    CubeArray goatsToMove_;
    CubeArray tigersToMove_;
};

} // namespace bagh
