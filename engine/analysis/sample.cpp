#include "engine/analysis/sample.hpp"

#include "engine/analysis/sample_positions.hpp"
#include "engine/game/moves.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr int uniformBatch = 64;

/// A game is cut off after this many plies with no piece in hand, or drawn endings would swamp the rest. Each goat
/// that starts on the board adds the two plies that its placement would have taken.
constexpr int slidingPlies = 30;

/// One move in this many is chosen with no look at the tables, so that won and lost positions come up too.
constexpr std::uint64_t noiseInterval = 8;

/// One position of a game in this many is kept, because its neighbours are much like it.
constexpr std::uint64_t keepInterval = 4;

bool fits(const SampleRequest& request, Position position) {
    return position.side == request.side.value_or(position.side) &&
           position.isSliding() == request.sliding.value_or(position.isSliding());
}

std::vector<MoveValue> safeLookingMoves(const Board& board, const Sample& sample) {
    std::vector<MoveValue> safe = sample.valuation.moves;
    if (sample.position.side == Side::goats)
        std::erase_if(safe,
                      [&](MoveValue each) { return hangingGoats(board, sample.position.after(each.move)).any(); });
    return safe.empty() ? sample.valuation.moves : safe;
}

Result<std::vector<Sample>> drawUniform(const Rules& rules, const Tables& tables, const SampleRequest& request,
                                        Random& random) {
    const UniformPositions positions(rules, request.side, request.sliding);
    std::vector<Sample> samples;
    for (int i = 0; i < uniformBatch && !positions.empty(); ++i) {
        const Position position = positions.draw(random);
        if (isFinal(rules, position)) continue;
        auto valuation = tables.probeMoves(position);
        if (!valuation) return valuation.error();
        samples.push_back({position, *std::move(valuation)});
    }
    return samples;
}

Result<std::vector<Sample>> drawFromGame(const Rules& rules, const Tables& tables, const SampleRequest& request,
                                         Random& random) {
    std::vector<Sample> samples;
    Position position = rules.start();
    const int mostSlides = slidingPlies + (2 * rules.variant().herdSize());
    for (int slides = 0; slides < mostSlides && !isFinal(rules, position); slides += position.isSliding() ? 1 : 0) {
        auto valuation = tables.probeMoves(position);
        if (!valuation) return valuation.error();
        const Sample sample{position, *std::move(valuation)};
        const bool keep =
            request.kind == SampleKind::critical ? isCritical(rules.board(), sample) : random.below(keepInterval) == 0;
        if (keep && fits(request, position)) samples.push_back(sample);

        const bool noisy = random.below(noiseInterval) == 0;
        position = position.after(noisy ? random.pick(sample.valuation.moves).move : random.pick(sample.soundMoves()));
    }
    return samples;
}

} // namespace

std::vector<Move> Sample::soundMoves() const {
    std::vector<Move> sound;
    for (const auto& [move, value] : valuation.moves)
        if (value.verdict == valuation.value.verdict) sound.push_back(move);
    return sound;
}

bool isCritical(const Board& board, const Sample& sample) {
    const std::vector<MoveValue> safe = safeLookingMoves(board, sample);
    const auto losing = std::ranges::count_if(
        safe, [&](MoveValue each) { return each.value.verdict < sample.valuation.value.verdict; });
    return losing > 0 && 2 * losing >= std::ssize(safe);
}

Result<std::vector<Sample>> drawSamples(const Rules& rules, const Tables& tables, const SampleRequest& request,
                                        Random& random) {
    return request.kind == SampleKind::uniform ? drawUniform(rules, tables, request, random)
                                               : drawFromGame(rules, tables, request, random);
}

} // namespace bagh
