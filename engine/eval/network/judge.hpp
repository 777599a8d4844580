#pragma once

#include "engine/eval/network/kernels.hpp"
#include "engine/eval/network/network.hpp"
#include "engine/eval/network/score_cache.hpp"

namespace bagh::network {

/// The chance that a logit stands for, in 65536ths.
[[nodiscard]] int chanceOf(int logit);

/// The other way round, to a sixteenth.
[[nodiscard]] int logitOf(int chance);

/// What a score measures.
enum class Scale : std::uint8_t {
    chances,  ///< how likely a win is, less how likely a loss, and then the captures
    pressure, ///< how much nearer a win is than a loss, however far off both are
    verdict,  ///< how likely a win is, less how likely a loss, and no more: flat wherever the result is sure
};

/// Turns what a network says into scores, and remembers the late ones.
class Judge {
public:
    /// Judges may share a `cache` if their network and scale are the same. With none, it has its own.
    explicit Judge(std::shared_ptr<const Network> network, Scale scale = Scale::chances,
                   std::shared_ptr<ScoreCache> cache = nullptr);

    template <typename Set>
    [[nodiscard]] Logits read(const PositionOn<Set>& position, int capturesNeeded, const Room& room = {}) const {
        return infer(network_->inputs.mirror(position), capturesNeeded, room, headOf(position));
    }

    /// In hundredths of a goat, for the tigers.
    template <typename Set>
    [[nodiscard]] int score(const PositionOn<Set>& position, int capturesNeeded) {
        const auto workOut = [&] { return scoreOf(read(position, capturesNeeded), position.captured); };
        return cache_->findOr(ScoreCache::hashOf(position, capturesNeeded), workOut);
    }

    /// Some time before `score`.
    template <typename Set>
    void expect(const PositionOn<Set>& position, int capturesNeeded) const {
        cache_->prefetch(ScoreCache::hashOf(position, capturesNeeded));
    }

private:
    [[nodiscard]] Logits infer(const Inputs::Image& image, int capturesNeeded, const Room& room,
                               std::size_t head) const;
    [[nodiscard]] int scoreOf(Logits logits, int captured) const;

    std::shared_ptr<const Network> network_;
    Scale scale_;
    std::shared_ptr<ScoreCache> cache_;
};

} // namespace bagh::network
