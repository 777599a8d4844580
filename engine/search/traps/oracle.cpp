#include "engine/search/traps/oracle.hpp"

namespace bagh::traps {
namespace {

/// Promise is a chance with its logit divided by this, which tells apart the many that are small.
constexpr int flattening = 4;

/// A position with less promise is not worth a probe.
constexpr double leastPromise = 0.42;

double chance(int logit) {
    return network::chanceOf(logit) / 65536.0;
}

} // namespace

Oracle::Oracle(const Game& game, Verdict verdict, TableGuide& guide, std::shared_ptr<const network::Network> network)
    : captures_(game.rules().captures()), side_(game.position().side), verdict_(verdict), guide_(guide) {
    if (network) judge_.emplace(std::move(network));
}

Verdict Oracle::exactly(Position position) {
    const Verdict forMover = guide_.probe(position).value_or(Value{}).verdict;
    return position.side == side_ ? forMover : reversed(forMover);
}

Outlook Oracle::guess(Position position) {
    if (!judge_ || position.tigersInHand > 0) return {.risk = exactly(position) < verdict_ ? 1.0 : 0.0};
    network::Logits own = judge_->read(recast<NarrowSet>(position), captures_ - position.captured);
    if (side_ == Side::goats) std::swap(own.win, own.loss);
    if (verdict_ == Verdict::loss) return {.promise = chance(-own.loss / flattening)};
    return {chance(own.loss), chance(own.win / flattening)};
}

bool Oracle::isGain(const Game& game) {
    if (const Ending ending = game.ending(); ending != Ending::none)
        return winner(ending) ? winner(ending) == side_ : verdict_ == Verdict::loss;
    if (judge_ && game.position().tigersInHand == 0 && guess(game.position()).promise < leastPromise) return false;
    return exactly(game.position()) > verdict_;
}

} // namespace bagh::traps
