#pragma once

#include "engine/game/layouts.hpp"
#include "engine/game/rules.hpp"
#include "engine/tables/cube.hpp"
#include "engine/tables/solver/passages.hpp"
#include "engine/tables/solver/shuffle_plan.hpp"

#include <vector>

namespace bagh {

/// A tiger's moves from one point to another as a step between layouts, whatever the goats allow.
struct Link {
    Point from;
    Point to;
    std::span<const Passage> passages; ///< other tigers may be in the way of some
    std::size_t next;
    const NarrowMap* forward; ///< carries the board after the move onto the layout `next`
    const NarrowMap* back;
};

/// Every position of one hand and one stage, as a cube for each tiger layout and side to move, and the one-ply steps
/// between them. Steps on different layouts may run at once.
class Space {
public:
    /// With a tiger in hand, the stage of one fewer is `afterPlacement`. That is null where the tigers move.
    Space(const Rules& rules, const Space* afterPlacement);
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    ~Space() = default;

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
    [[nodiscard]] bool placesTigers() const { return &onward_ != this; }
    [[nodiscard]] std::vector<Link> linksFrom(NarrowSet tigers) const;
    void addMoves(std::size_t layout, const Link& link, GoatCounts counts, Cube into) const;

    Rules rules_;
    const Space& onward_; ///< where the links lead
    Passages passages_;
    Layouts layouts_;
    Slot slots_;
    std::vector<SlotOrder> orders_;
    std::vector<std::vector<Link>> links_;
    CubeArray goatsToMove_;
    CubeArray tigersToMove_;
};

} // namespace bagh
