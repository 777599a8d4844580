#pragma once

#include "engine/game/move.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace bagh {

/// The moves of one position, however many.
class MoveList {
public:
    void push(Move move) {
        if (moves_.empty()) moves_.reserve(usualMost);
        moves_.push_back(move);
    }

    [[nodiscard]] std::size_t size() const { return moves_.size(); }
    [[nodiscard]] bool empty() const { return moves_.empty(); }
    [[nodiscard]] bool contains(Move move) const { return std::ranges::find(moves_, move) != moves_.end(); }

    Move& operator[](std::size_t index) { return moves_[index]; }
    Move operator[](std::size_t index) const { return moves_[index]; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + moves_.size(); }

private:
    static constexpr std::size_t usualMost = 40;

    std::vector<Move> moves_;
};

/// The same for a narrow position, with no allocation.
class NarrowMoveList { // NOLINT(cppcoreguidelines-pro-type-member-init): clearing the array would slow every node
public:
    /// A move pairs a piece with an empty point, and 32 points give at most 16 times 16 pairs.
    static constexpr std::size_t capacity = 256;

    void push(NarrowMove move) { moves_[size_++] = move; }

    [[nodiscard]] std::size_t size() const { return size_; }

    NarrowMove& operator[](std::size_t index) { return moves_[index]; }
    NarrowMove operator[](std::size_t index) const { return moves_[index]; }
    [[nodiscard]] const NarrowMove* begin() const { return moves_.data(); }
    [[nodiscard]] const NarrowMove* end() const { return moves_.data() + size_; }

private:
    std::array<NarrowMove, capacity> moves_;
    std::size_t size_ = 0;
};

template <typename Set>
using MoveListOn = std::conditional_t<isNarrow<Set>, NarrowMoveList, MoveList>;

} // namespace bagh
