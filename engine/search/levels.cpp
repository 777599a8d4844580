#include "engine/search/levels.hpp"

#include <algorithm>
#include <array>

namespace bagh {

std::optional<Handicap> handicapAt(int level, Side side) {
    constexpr std::array<Handicap, fullStrength - 1> handicaps{{{1, 280}, {2, 150}, {3, 60}, {5, 15}}};
    // Between beginners the tigers nearly always win, so a first opponent must be worse at them.
    const auto k = [](const char* n, int d) { const char* v = getenv(n); return v ? atoi(v) : d; };
    const Handicap firstTigers{1, k("HAZE", 700), k("MEEK", 0)};
    if (level >= fullStrength) return std::nullopt;
    if (level <= 1 && side == Side::tigers) return firstTigers;
    return handicaps[static_cast<std::size_t>(std::max(level, 1) - 1)];
}

} // namespace bagh
