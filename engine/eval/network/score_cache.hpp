#pragma once

#include "engine/game/position.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace bagh::network {

/// One network's scores of late positions. The threads of a search share it, since each would else work out again
/// what another has just seen. A slot is one word: a hash, with the score in its lowest 16 bits.
class ScoreCache {
public:
    explicit ScoreCache(std::size_t threads = 1)
        : slots_(slotsPerThread * std::bit_ceil(std::min(threads, mostThreads))) {}

    template <typename Set>
    [[nodiscard]] static std::uint64_t hashOf(const PositionOn<Set>& position, int capturesNeeded) {
        const auto counts =
            static_cast<std::uint64_t>(capturesNeeded << 8 | position.hand << 1 | static_cast<int>(position.side));
        return scramble(position.arrangement() ^ (counts * 0x9e3779b97f4a7c15));
    }

    /// What is kept for the `hash`, or else what `workOut` gives, which is then kept.
    template <typename WorkOut>
    [[nodiscard]] int findOr(std::uint64_t hash, WorkOut workOut) {
        if (const auto score = find(hash)) return *score;
        const int score = workOut();
        keep(hash, score);
        return score;
    }

    [[nodiscard]] std::optional<int> find(std::uint64_t hash) const {
        const std::uint64_t slot = slots_[placeOf(hash)].load(std::memory_order_relaxed);
        if ((slot ^ hash) >> 16 != 0) return std::nullopt;
        return static_cast<std::int16_t>(slot);
    }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[placeOf(hash)]); }

    void keep(std::uint64_t hash, int score) {
        slots_[placeOf(hash)].store((hash >> 16 << 16) | static_cast<std::uint16_t>(score), std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t slotsPerThread = 1 << 15;
    static constexpr std::size_t mostThreads = 8; ///< a larger cache takes too long to clear for each search

    [[nodiscard]] std::size_t placeOf(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash) & (slots_.size() - 1);
    }

    std::vector<std::atomic<std::uint64_t>> slots_;
};

} // namespace bagh::network
