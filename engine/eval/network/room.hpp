#pragma once

#include "engine/eval/features.hpp"
#include "engine/eval/network/inputs.hpp"
#include "engine/eval/network/weights.hpp"
#include "engine/game/trail.hpp"

#include <algorithm>
#include <bit>

namespace bagh::network {

/// The slides of one side, were it to move. Those of the goats count only if they leave no goat hanging.
struct SlideCount {
    unsigned fresh = 0;
    unsigned banned = 0;
};

template <typename Set>
[[nodiscard]] SlideCount countSlides(const BoardGraph<Set>& board, PositionOn<Set> position, Side side,
                                     const Trail& trail) {
    SlideCount count;
    if (!position.isSliding()) return count;
    position.side = side;
    const Set empty = emptyPoints(board, position);
    for (const Point from : (side == Side::tigers ? position.tigers : position.goats) & board.neighbours(empty)) {
        for (const Point to : board.neighbours(from) & empty) {
            const PositionOn<Set> next = position.after(MoveOn<Set>::jump(from, from, to));
            const unsigned counts = side == Side::tigers || !canCapture(board, next) ? 1 : 0;
            const unsigned stood = trail.hasStood(next) ? 1 : 0;
            count.fresh += counts & ~stood;
            count.banned += counts & stood;
        }
    }
    return count;
}

/// The `trail` ends in `position`, and `usual` is what the network for the usual rule makes of it.
template <typename Set>
[[nodiscard]] Room measureRoom(const BoardGraph<Set>& board, const PositionOn<Set>& position, const Trail& trail,
                               Logits usual) {
    const auto mover = static_cast<unsigned>(position.side);
    const auto slides = [&](Side side) {
        const SlideCount count = countSlides(board, position, side, trail);
        return (32 * mover) + (4 * std::min(count.fresh, 7U)) + std::min(count.banned, 3U);
    };
    const auto magnitude = [](unsigned count, unsigned most) {
        return std::min(static_cast<unsigned>(std::bit_width(count)), most);
    };
    const auto distance = [&](int logit) {
        return (16 * mover) + static_cast<unsigned>(std::clamp(-logit >> signalBits, 0, 15));
    };
    const auto range = static_cast<unsigned>(tigerRange(board, position.tigers, emptyPoints(board, position)).size());
    const std::array rows{slides(Side::tigers),
                          slides(Side::goats),
                          (8 * std::min(range, 11U)) + magnitude(trail.herdVisits(), 7),
                          (8 * magnitude(trail.length(), 9)) + magnitude(trail.packVisits(), 7),
                          distance(usual.win),
                          distance(usual.loss)};
    Room room{};
    std::ranges::transform(rows, room.begin(), [](unsigned row) { return static_cast<std::uint8_t>(row); });
    return room;
}

} // namespace bagh::network
