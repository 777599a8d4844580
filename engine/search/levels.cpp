#include "engine/search/levels.hpp"

#include <algorithm>
#include <array>

namespace bagh {

std::optional<Handicap> handicapAt(int level) {
    constexpr std::array<Handicap, fullStrength - 1> handicaps{{{1, 200}, {2, 100}, {4, 50}, {6, 20}}};
    if (level >= fullStrength) return std::nullopt;
    return handicaps[static_cast<std::size_t>(std::max(level, 1) - 1)];
}

} // namespace bagh
