#include "engine/search/levels.hpp"

#include <algorithm>
#include <array>

namespace bagh {

std::optional<Handicap> handicapAt(int level, Side side) {
    constexpr std::array<Handicap, fullStrength - 1> handicaps{{{1, 280}, {2, 150}, {3, 60}, {5, 15}}};
    // Between beginners the tigers nearly always win, so a first opponent must be worse at them. These still take a
    // careless player's goats, and walk into a careful one's pens.
    constexpr Handicap firstTigers{1, 700, 120};
    if (level >= fullStrength) return std::nullopt;
    if (level <= 1 && side == Side::tigers) return firstTigers;
    return handicaps[static_cast<std::size_t>(std::max(level, 1) - 1)];
}

} // namespace bagh
