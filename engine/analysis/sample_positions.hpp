#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/random.hpp"

#include <optional>
#include <vector>

namespace bagh {

/// Draws evenly from the positions short of the capture target, whether or not play can reach them. Mirror images
/// count as one, and any of them may stand for the rest. Left out are hands that are fuller than they can be on that
/// side's turn, and captures with a tiger still in hand.
class UniformPositions {
public:
    /// Narrowed to one side to move or one phase, where those are given. The rules must be those of a game that can
    /// be solved, and outlive this object.
    explicit UniformPositions(const Rules& rules, std::optional<Side> side = {}, std::optional<bool> sliding = {});

    [[nodiscard]] bool empty() const { return layers_.empty(); }

    /// There must be some.
    [[nodiscard]] Position draw(Random& random) const;

private:
    /// The positions that differ only in where the pieces stand.
    struct Layer {
        Position counts;
        int standingGoats = 0;
        std::uint64_t layoutsSoFar = 0; ///< in this layer and those before it
    };

    void addLayer(Position counts);

    const Rules& rules_;
    std::vector<Layer> layers_;
};

} // namespace bagh
