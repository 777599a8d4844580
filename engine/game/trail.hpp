#pragma once

#include "engine/game/position.hpp"

#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace bagh {

/// The boards that a game, and a line that goes on from it, have been through: what the ban on repetition looks at.
/// Every call takes constant time. A board with a piece in hand counts for nothing.
class Trail {
public:
    /// It may hold up to `mostSteps` at once.
    explicit Trail(std::size_t mostSteps) : boards_(mostSteps), herds_(mostSteps), packs_(mostSteps) {
        steps_.reserve(mostSteps + 1);
        steps_.emplace_back();
    }

    template <typename Set>
    void push(const PositionOn<Set>& position) {
        Step step;
        if (position.isSliding()) {
            // A capture makes every earlier board unreachable.
            const Step last = steps_.back().captured == position.captured ? steps_.back() : Step();
            step = {.board = boards_.add(position.arrangement()),
                    .herd = herds_.add(herdKey(position)),
                    .pack = packs_.add(packKey(position)),
                    .captured = position.captured,
                    .length = last.length + 1,
                    .signature = last.signature + scramble(~position.arrangement())};
        }
        steps_.push_back(step);
    }

    void pop() {
        if (const Step& step = steps_.back(); step.length > 0) {
            boards_.remove(step.board);
            herds_.remove(step.herd);
            packs_.remove(step.pack);
        }
        steps_.pop_back();
    }

    /// Whether the board has stood, whoever was to move.
    template <typename Set>
    [[nodiscard]] bool hasStood(const PositionOn<Set>& position) const {
        return position.isSliding() && boards_.count(position.arrangement()) > 0;
    }

    /// How many boards since the last capture had the goats where they are in the last one, and how many the tigers.
    [[nodiscard]] unsigned herdVisits() const { return length() > 0 ? herds_.countAt(steps_.back().herd) : 0; }
    [[nodiscard]] unsigned packVisits() const { return length() > 0 ? packs_.countAt(steps_.back().pack) : 0; }

    /// The number of boards that could still recur, and a hash of them that ignores their order.
    [[nodiscard]] unsigned length() const { return steps_.back().length; }
    [[nodiscard]] std::uint64_t signature() const { return steps_.back().signature; }

private:
    /// Counts keys by open addressing. They leave in the reverse order of their coming, so a slot is simply freed.
    class Tally {
    public:
        explicit Tally(std::size_t mostKeys)
            : slots_(std::bit_ceil(4 * (mostKeys + 1))), shift_(64 - std::countr_zero(slots_.size())) {}

        [[nodiscard]] unsigned count(std::uint64_t key) const { return countAt(find(key)); }
        [[nodiscard]] unsigned countAt(std::uint32_t slot) const { return slots_[slot].count; }

        /// Returns the key's slot.
        std::uint32_t add(std::uint64_t key) {
            const std::uint32_t slot = find(key);
            slots_[slot] = {key, slots_[slot].count + 1};
            return slot;
        }

        void remove(std::uint32_t slot) {
            assert(slots_[slot].count > 0);
            --slots_[slot].count;
        }

    private:
        struct Slot {
            std::uint64_t key = 0;
            unsigned count = 0;
        };

        [[nodiscard]] std::uint32_t find(std::uint64_t key) const {
            auto slot = static_cast<std::uint32_t>(key * 0x9e3779b97f4a7c15 >> shift_);
            while (slots_[slot].count > 0 && slots_[slot].key != key)
                slot = (slot + 1) & (UINT32_MAX >> (shift_ - 32));
            return slot;
        }

        std::vector<Slot> slots_;
        int shift_;
    };

    struct Step {
        std::uint32_t board = 0; ///< these three are slots
        std::uint32_t herd = 0;
        std::uint32_t pack = 0;
        std::uint8_t captured = 0;
        unsigned length = 0;
        std::uint64_t signature = 0;
    };

    template <typename Set>
    static std::uint64_t herdKey(const PositionOn<Set>& position) {
        return position.goats.bits() ^ scramble(position.captured);
    }

    template <typename Set>
    static std::uint64_t packKey(const PositionOn<Set>& position) {
        return position.tigers.bits() ^ scramble(position.captured);
    }

    Tally boards_;
    Tally herds_;
    Tally packs_;
    std::vector<Step> steps_;
};

} // namespace bagh
