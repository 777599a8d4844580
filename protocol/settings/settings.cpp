#include "protocol/settings/settings.hpp"

#include <random>
#include <tuple>

namespace bagh {

SearchOptions Settings::searchOptions(std::shared_ptr<const Tables> tables) const {
    return {.multiPv = multiPv,
            .threads = threads,
            .moveOverhead = moveOverhead,
            .tables = std::move(tables),
            .networks = useNetwork ? networks : nullptr,
            .level = level,
            .variety = variety,
            .traps = traps,
            .seed = seedOrFresh(seed)};
}

void Settings::prepareNetworks(const Rules& gameRules, bool hasTables) const {
    if (!useNetwork || level < fullStrength) return;
    std::ignore = networks->find(gameRules);
    if (hasTables && traps) std::ignore = networks->findSiege(gameRules);
}

std::uint64_t seedOrFresh(std::uint64_t seed) {
    while (seed == 0)
        seed = std::random_device()();
    return seed;
}

} // namespace bagh
