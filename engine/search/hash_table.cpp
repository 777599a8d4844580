#include "engine/search/hash_table.hpp"

#include <algorithm>

namespace bagh {

HashTable::HashTable(std::size_t mebibytes)
    : pages_(std::max<std::size_t>(mebibytes, 1) << 20), buckets_(pages_.as<Bucket>()) {
    // Touching every page now keeps page faults off the clock.
    std::ranges::fill(buckets_, Bucket{});
}

void HashTable::age() {
    if (++generation_ < 1 << (64 - generationShift)) return;
    std::ranges::fill(buckets_, Bucket{});
    generation_ = firstLiveGeneration_ = 1;
}

void HashTable::clear() {
    age();
    firstLiveGeneration_ = generation_;
}

int HashTable::permille() const {
    int used = 0;
    for (Bucket& sample : buckets_.first(1000 / std::tuple_size_v<decltype(Bucket::slots)>))
        for (Slot& slot : sample.slots)
            used += static_cast<int>(generationOf(load(slot.data)) == generation_);
    return used;
}

} // namespace bagh
