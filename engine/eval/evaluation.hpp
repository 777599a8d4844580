#pragma once

#include "engine/eval/hand_made.hpp"
#include "engine/eval/network/ban_judge.hpp"
#include "engine/game/moves.hpp"
#include "engine/support/random.hpp"

#include <algorithm>
#include <optional>

namespace bagh {

/// No evaluation goes beyond this, for either side.
inline constexpr int maxEvaluation = 3000;

/// How positions are to be judged.
struct Judgement {
    network::Networks networks; ///< none for the hand-made evaluation
    network::Scale scale = network::Scale::chances;
    std::shared_ptr<network::ScoreCache> cache; ///< for threads to share; may be null
    int haze = 0;                               ///< each position is misjudged by up to this much, either way
    int meekness = 0;                           ///< counted against the tigers for each move that they have
    std::uint64_t seed = 0;                     ///< fixes how each is misjudged
};

/// One thread's judge of positions.
class Evaluator {
public:
    explicit Evaluator(Rules rules, const Judgement& judgement = {})
        : rules_(std::move(rules)), isLong_(isLongGame(rules_)), haze_(judgement.haze), meekness_(judgement.meekness),
          seed_(scramble(judgement.seed)) {
        if (judgement.networks.ban)
            banJudge_.emplace(judgement.networks, judgement.cache);
        else if (judgement.networks.usual)
            judge_.emplace(judgement.networks.usual, isLong_ ? network::Scale::verdict : judgement.scale,
                           judgement.cache);
    }

    /// Whether a network judges alone. In a long game it only guards the result: most positions there are surely won,
    /// and the hand-made evaluation has to find the way.
    [[nodiscard]] bool isLearned() const { return (judge_ && !isLong_) || banJudge_; }

    /// In hundredths of a goat, for the side to move, in a game that is not over. Under the ban on repetition it needs
    /// the `trail` that ends in the position.
    template <typename Set>
    [[nodiscard]] int evaluate(const PositionOn<Set>& position, const Trail* trail = nullptr) {
        int forTigers = scoreForTigers(position, trail);
        if (haze_ > 0) forTigers += misjudgement(position.arrangement());
        if (meekness_ > 0) forTigers -= meekness_ * tigersRoom(position);
        return std::clamp(position.side == Side::tigers ? forTigers : -forTigers, -maxEvaluation, maxEvaluation);
    }

    /// Starts on the memory that `evaluate` will read.
    template <typename Set>
    void expect(const PositionOn<Set>& position) const {
        if (judge_) judge_->expect(position, rules_.captures() - position.captured);
    }

private:
    template <typename Set>
    [[nodiscard]] int scoreForTigers(const PositionOn<Set>& position, const Trail* trail) {
        if (position.tigersInHand != 0 || (!judge_ && !banJudge_)) return handMadeScore(rules_, position);
        if (judge_)
            return judge_->score(position, rules_.captures() - position.captured) +
                   (isLong_ ? handMadeScore(rules_, position) : 0);
        assert(trail != nullptr);
        return banJudge_->score(rules_, position, *trail);
    }

    /// Their moves, beyond the three that a tiger in a corner has.
    template <typename Set>
    [[nodiscard]] int tigersRoom(PositionOn<Set> position) const {
        position.side = Side::tigers;
        return position.tigersInHand > 0 ? 0 : countMoves(rules_, position) - (3 * rules_.tigers());
    }

    /// The difference of two even draws, so that small errors are the commonest.
    [[nodiscard]] int misjudgement(std::uint64_t arrangement) const {
        const std::uint64_t bits = scramble(arrangement ^ seed_);
        return (static_cast<int>(bits & 0xffff) - static_cast<int>(bits >> 48)) * haze_ / 0x10000;
    }

    Rules rules_;
    bool isLong_;
    std::optional<network::Judge> judge_;
    std::optional<network::BanJudge> banJudge_;
    int haze_;
    int meekness_;
    std::uint64_t seed_;
};

} // namespace bagh
