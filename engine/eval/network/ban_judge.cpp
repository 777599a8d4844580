#include "engine/eval/network/ban_judge.hpp"

#include "engine/eval/network/room.hpp"

#include <algorithm>
#include <cstdlib>

namespace bagh::network {
namespace {

constexpr int wholeChance = 1 << 16;

/// With a smaller chance of a draw under the usual rule, the game is as good as decided.
constexpr int leastOpenChance = wholeChance / 256;

/// No room counts for as much as a win under the usual rule.
constexpr int surestRoom = 5 << signalBits;

/// Past this the score rises slowly: enough to make headway in a won game, and too little to upset the pruning.
constexpr int steepLogits = 4 << signalBits;
constexpr int flatScorePerLogit = 30;

/// The cache holds two logits in a byte each.
constexpr int droppedBits = signalBits - 3;

int scoreOfLogit(int logit) {
    const int steep = std::clamp(logit, -steepLogits, steepLogits);
    return ((banScorePerLogit * steep) + (flatScorePerLogit * (logit - steep))) / (1 << signalBits);
}

} // namespace

BanJudge::BanJudge(const Networks& networks, std::shared_ptr<ScoreCache> cache)
    : cache_(cache ? std::move(cache) : std::make_shared<ScoreCache>()), ban_(networks.ban, Scale::chances, cache_) {
    if (networks.usual) usual_.emplace(networks.usual, Scale::chances, cache_);
}

template <typename Set>
Logits BanJudge::usualLogits(const PositionOn<Set>& position, int capturesNeeded) {
    if (!usual_) return {INT8_MIN * (1 << droppedBits), INT8_MIN * (1 << droppedBits)};
    const int packed = cache_->findOr(ScoreCache::hashOf(position, capturesNeeded), [&] {
        const auto byte = [](int logit) { return std::clamp(logit >> droppedBits, INT8_MIN, INT8_MAX); };
        const Logits logits = usual_->read(position, capturesNeeded);
        return (256 * byte(logits.win)) + (byte(logits.loss) & 255);
    });
    return {(packed >> 8) * (1 << droppedBits), static_cast<std::int8_t>(packed) * (1 << droppedBits)};
}

template <typename Set>
BanJudge::Reading BanJudge::read(const Rules& rules, const PositionOn<Set>& position, const Trail& trail,
                                 Logits usual) {
    const int win = chanceOf(usual.win);
    Reading reading{win, win, std::max(wholeChance - win - chanceOf(usual.loss), 0)};
    if (reading.usualDraw < leastOpenChance) return reading;

    const int needed = rules.captures() - position.captured;
    const Room& room = reading.room.emplace(measureRoom(rules.graph<Set>(), position, trail, usual));
    std::uint64_t rows = 1;
    for (const std::uint8_t row : room)
        rows = rows << 8 | row;
    const int logit = cache_->findOr(scramble(ScoreCache::hashOf(position, needed) ^ rows), [&] {
        const Logits logits = ban_.read(position, needed, room);
        return std::clamp((logits.win - logits.loss) / 2, -surestRoom, surestRoom);
    });
    reading.win += (reading.usualDraw / 4 * chanceOf(logit)) >> 14;
    return reading;
}

template <typename Set>
BanJudge::Reading BanJudge::read(const Rules& rules, const PositionOn<Set>& position, const Trail& trail) {
    return read(rules, position, trail, usualLogits(position, rules.captures() - position.captured));
}

template <typename Set>
int BanJudge::score(const Rules& rules, const PositionOn<Set>& position, const Trail& trail) {
    const Logits usual = usualLogits(position, rules.captures() - position.captured);
    const Reading reading = read(rules, position, trail, usual);
    if (reading.room) return scoreOfLogit(logitOf(reading.win));
    return scoreOfLogit(usual.win > usual.loss ? usual.win : -usual.loss);
}

template BanJudge::Reading BanJudge::read(const Rules&, const Position&, const Trail&);
template BanJudge::Reading BanJudge::read(const Rules&, const NarrowPosition&, const Trail&);
template int BanJudge::score(const Rules&, const Position&, const Trail&);
template int BanJudge::score(const Rules&, const NarrowPosition&, const Trail&);

} // namespace bagh::network
