#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/random.hpp"

#include <optional>
#include <vector>

namespace bagh {

/// Draws evenly from the positions short of the capture target, whether or not play can reach them. Mirror images
/// count as one, and any of them may stand for the rest. The tigers are never to move before the first placement.
class UniformPositions {
public:
    /// Narrowed to one side to move or one phase, where those are given. The rules must outlive this object.
    explicit UniformPositions(const Rules& rules, std::optional<Side> side = {}, std::optional<bool> sliding = {});

    [[nodiscard]] bool empty() const { return layers_.empty(); }

    /// There must be some.
    [[nodiscard]] Position draw(Random& random) const;

private:
    /// The positions that differ only in where the pieces stand.
    struct Layer {
        Position counts;
        int standingGoats = 0;
        std::uint64_t layoutsSoFar = 0; ///< of the goats, in this layer and those before it
    };

    const Rules& rules_;
    std::vector<Layer> layers_;
};

} // namespace bagh
