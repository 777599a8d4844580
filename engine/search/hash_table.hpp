#pragma once

#include "engine/game/position.hpp"
#include "engine/search/score.hpp"
#include "engine/support/random.hpp"
#include "engine/system/memory.hpp"

#include <array>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <optional>

namespace bagh {

/// What a stored score says about the true one.
enum class Bound : std::uint8_t { none, upper, lower, exact };

struct HashEntry {
    std::uint16_t moveTag = 0; ///< of the best move; it only orders moves, so a wrong one does no harm
    Score score = 0;
    int depth = 0;
    Bound bound = Bound::none;

    bool operator==(const HashEntry&) const = default;
};

/// Tells positions of one game apart. A search of another kind passes another `salt`, and so shares no entry.
template <typename Set = PointSet>
[[nodiscard]] constexpr std::uint64_t hashKey(const PositionOn<Set>& position, std::uint64_t salt = 0) {
    const std::uint64_t rest = salt << 8 | std::uint64_t{position.hand} << 1 | static_cast<unsigned>(position.side);
    return scramble(position.arrangement() ^ (rest * 0x9e3779b97f4a7c15));
}

/// The transposition table. Threads may probe and store at once with no lock: a slot holds its data, and its key
/// XORed with that data, so that a torn write reads as a miss.
///
///     data bit   63..42       41..40   39..32   31..16   15..0
///                generation   bound    depth    score    move
class HashTable {
public:
    explicit HashTable(std::size_t mebibytes);

    /// Starts a search: older entries are replaced first.
    void age();

    /// Takes constant time, by making every generation so far count as empty.
    void clear();

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

    [[nodiscard]] std::optional<HashEntry> probe(std::uint64_t key) const {
        for (Slot& slot : bucket(key).slots) {
            const std::uint64_t data = load(slot.data);
            if ((load(slot.check) ^ data) == key && isLive(data)) return unpack(data);
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, HashEntry entry) {
        Slot* weakest = bucket(key).slots.data();
        int leastWorth = INT32_MAX;
        for (Slot& slot : bucket(key).slots) {
            const std::uint64_t data = load(slot.data);
            if ((load(slot.check) ^ data) == key && isLive(data)) {
                if (entry.bound != Bound::exact && worth(data) > entry.depth + keepDeeperBy) return;
                if (entry.moveTag == 0) entry.moveTag = unpack(data).moveTag;
                weakest = &slot;
                break;
            }
            if (worth(data) < leastWorth) {
                leastWorth = worth(data);
                weakest = &slot;
            }
        }
        const std::uint64_t data = pack(entry);
        assert(unpack(data) == entry && generationOf(data) == generation_ && isLive(data));
        std::atomic_ref(weakest->data).store(data, std::memory_order_relaxed);
        std::atomic_ref(weakest->check).store(key ^ data, std::memory_order_relaxed);
    }

    /// The share of slots that this search has written, from a sample.
    [[nodiscard]] int permille() const;

private:
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    static constexpr int generationShift = 42;
    static constexpr int keepDeeperBy = 3;
    static constexpr int depthPerGeneration = 4;

    static std::uint64_t load(std::uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
    static int generationOf(std::uint64_t data) { return static_cast<int>(data >> generationShift); }

    static HashEntry unpack(std::uint64_t data) {
        return {static_cast<std::uint16_t>(data), static_cast<std::int16_t>(data >> 16),
                static_cast<std::uint8_t>(data >> 32), static_cast<Bound>(data >> 40 & 3)};
    }

    [[nodiscard]] std::uint64_t pack(HashEntry entry) const {
        return entry.moveTag | std::uint64_t{static_cast<std::uint16_t>(entry.score)} << 16 |
               static_cast<std::uint64_t>(entry.depth) << 32 | static_cast<std::uint64_t>(entry.bound) << 40 |
               static_cast<std::uint64_t>(generation_) << generationShift;
    }

    [[nodiscard]] bool isLive(std::uint64_t data) const { return generationOf(data) >= firstLiveGeneration_; }

    [[nodiscard]] int worth(std::uint64_t data) const {
        return isLive(data) ? unpack(data).depth - (depthPerGeneration * (generation_ - generationOf(data)))
                            : INT32_MIN;
    }

    [[nodiscard]] Bucket& bucket(std::uint64_t key) const { return buckets_[(key >> 32) * buckets_.size() >> 32]; }

    Pages pages_;
    std::span<Bucket> buckets_;
    int generation_ = 1;
    int firstLiveGeneration_ = 1;
};

} // namespace bagh
