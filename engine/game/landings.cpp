#include "engine/game/landings.hpp"

#include "engine/support/random.hpp"

#include <algorithm>

namespace bagh {

LandingTable::LandingTable(const LandingList& list) {
    for (Point from = 0; from < NarrowSet::capacity; ++from)
        tabulate(list, from);
}

void LandingTable::tabulate(const LandingList& list, Point from) {
    Hash& hash = hashes_[from];
    hash.jumpable = NarrowSet(list.jumpable(from));
    hash.offset = static_cast<std::uint32_t>(table_.size());

    // Sparse multipliers hash best. A larger table is easier to hash into, so the search soon ends on any board.
    constexpr int triesPerSize = 400;
    Random random(from);
    for (int tries = 0;; ++tries) {
        const int slotBits = std::max(hash.jumpable.size(), 1) + (tries / triesPerSize);
        hash.shift = static_cast<std::uint32_t>(64 - slotBits);
        hash.multiplier = random.next();
        hash.multiplier &= random.next();
        hash.multiplier &= random.next();
        table_.resize(hash.offset);
        table_.resize(hash.offset + (std::size_t{1} << slotBits));
        if (tryHash(list, from)) return;
    }
}

bool LandingTable::tryHash(const LandingList& list, Point from) {
    const Hash& hash = hashes_[from];
    const std::uint32_t all = hash.jumpable.bits();
    for (std::uint32_t goats = all; goats != 0; goats = (goats - 1) & all) {
        const std::size_t slot = hash.slot(NarrowSet(goats));
        // The first slot belongs to the empty set.
        if (slot == hash.offset || table_[slot].any()) return false;
        table_[slot] = NarrowSet(list(from, PointSet(goats)));
    }
    return true;
}

} // namespace bagh
