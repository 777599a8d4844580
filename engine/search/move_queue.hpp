#pragma once

#include "engine/game/move_list.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace bagh {

/// Takes moves with their priorities, and once it is sealed hands them out, the highest first.
class MoveQueue {
public:
    MoveQueue() {
        moves_.reserve(usualMost);
        priorities_.reserve(usualMost);
    }

    void push(std::uint32_t priority, Move move) {
        priorities_.push_back(priority);
        moves_.push_back(move);
    }

    void seal() {}

    /// No move once all have been handed out, and then it must not be called again.
    Move pop() {
        if (popped_ == moves_.size()) return {};
        const std::span rest = std::span(priorities_).subspan(popped_);
        const std::size_t best = popped_ + static_cast<std::size_t>(std::ranges::max_element(rest) - rest.begin());
        std::swap(priorities_[popped_], priorities_[best]);
        std::swap(moves_[popped_], moves_[best]);
        return moves_[popped_++];
    }

    [[nodiscard]] std::uint32_t lastPriority() const { return priorities_[popped_ - 1]; }
    [[nodiscard]] std::span<const Move> popped() const { return {moves_.data(), popped_}; }

private:
    static constexpr std::size_t usualMost = 40;

    std::vector<Move> moves_;
    std::vector<std::uint32_t> priorities_;
    std::size_t popped_ = 0;
};

/// The same for priorities of 16 bits, with no allocation and no branch.
class NarrowMoveQueue { // NOLINT(cppcoreguidelines-pro-type-member-init): clearing the arrays would slow every node
public:
    void push(std::uint32_t priority, NarrowMove move) { keys_[size_++] = priority << 16 | move.tag(); }
    void seal() { std::fill_n(keys_.begin() + size_, lanes, 0); }

    NarrowMove pop() {
        // Less the last key, and wrapping round, the next smaller key is the greatest.
        Lanes greatest{};
        for (std::size_t i = 0; i <= size_; i += lanes) {
            Lanes keys;
            std::memcpy(&keys, &keys_[i], sizeof keys);
            keys -= last_;
            greatest = keys > greatest ? keys : greatest;
        }
        last_ += std::max({greatest[0], greatest[1], greatest[2], greatest[3]});
        return popped_[poppedCount_++] = NarrowMove::fromTag(static_cast<std::uint16_t>(last_));
    }

    [[nodiscard]] std::uint32_t lastPriority() const { return last_ >> 16; }
    [[nodiscard]] std::span<const NarrowMove> popped() const { return {popped_.data(), poppedCount_}; }

private:
    static constexpr std::size_t lanes = 4;
    using Lanes [[gnu::vector_size(lanes * sizeof(std::uint32_t))]] = std::uint32_t;

    /// Priority and move. Zeros follow them, and read as no move.
    std::array<std::uint32_t, NarrowMoveList::capacity + lanes> keys_;
    std::array<NarrowMove, NarrowMoveList::capacity + 1> popped_;
    std::size_t size_ = 0;
    std::size_t poppedCount_ = 0;
    std::uint32_t last_ = 0;
};

} // namespace bagh
