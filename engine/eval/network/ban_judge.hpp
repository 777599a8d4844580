#pragma once

#include "engine/eval/network/judge.hpp"
#include "engine/game/trail.hpp"

#include <optional>

namespace bagh::network {

/// Under the ban, the odds of a win grow by a factor of e with each so many hundredths of a goat.
inline constexpr int banScorePerLogit = 150;

/// One thread's judge under the ban on repetition. What is won under the usual rule is won under the ban too, so it
/// asks that rule's network first, if there is one. The network for the ban shares out the chance of a draw.
class BanJudge {
public:
    /// Chances are the tigers', in 65536ths.
    struct Reading {
        int win = 0;
        int usualWin = 0;
        int usualDraw = 0;
        std::optional<Room> room; ///< nothing where the game is as good as decided
    };

    /// Judges may share a `cache` if their networks are the same.
    explicit BanJudge(const Networks& networks, std::shared_ptr<ScoreCache> cache = nullptr);

    /// The `trail` ends in `position`.
    template <typename Set>
    [[nodiscard]] Reading read(const Rules& rules, const PositionOn<Set>& position, const Trail& trail);

    /// In hundredths of a goat, for the tigers.
    template <typename Set>
    [[nodiscard]] int score(const Rules& rules, const PositionOn<Set>& position, const Trail& trail);

private:
    template <typename Set>
    [[nodiscard]] Logits usualLogits(const PositionOn<Set>& position, int capturesNeeded);

    template <typename Set>
    [[nodiscard]] Reading read(const Rules& rules, const PositionOn<Set>& position, const Trail& trail, Logits usual);

    std::shared_ptr<ScoreCache> cache_;
    std::optional<Judge> usual_;
    Judge ban_;
};

} // namespace bagh::network
