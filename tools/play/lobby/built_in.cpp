#include "tools/play/lobby/built_in.hpp"

#include "engine/game/catalog.hpp"

#include <algorithm>

namespace bagh {

bool isBuiltIn(const Variant& variant) {
    const auto isSame = [&](const Variant& known) {
        return known.name == variant.name && known.goats == variant.goats && known.captures == variant.captures &&
               sameSetUp(known, variant);
    };
    return Catalog::builtIn().isTaken(variant.name) || std::ranges::any_of(Catalog::builtIn().variants(), isSame);
}

} // namespace bagh
