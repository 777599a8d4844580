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
        table_.resize(hash.offset + (std::size_t{1} << slotBits));
        if (tryHash(list, from)) return;
    }
}

bool LandingTable::tryHash(const LandingList& list, Point from) {
    const Hash& hash = hashes_[from];
    const std::uint32_t all = hash.jumpable.bits();
    const auto next = [&](std::uint32_t goats) { return (goats - 1) & all; };
    std::uint32_t clash = all;
    for (; clash != 0; clash = next(clash)) {
        const std::size_t slot = hash.slot(NarrowSet(clash));
        // The first slot belongs to the empty set.
        if (slot == hash.offset || table_[slot].any()) break;
        table_[slot] = NarrowSet(clash);
    }
    // Most tries fail early, so it is far quicker to empty what was filled than the whole table.
    for (std::uint32_t goats = all; goats != clash; goats = next(goats))
        table_[hash.slot(NarrowSet(goats))] = clash == 0 ? NarrowSet(list(from, PointSet(goats))) : NarrowSet();
    return clash == 0;
}

} // namespace bagh
