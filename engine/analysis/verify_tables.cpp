#include "engine/analysis/verify_tables.hpp"

#include "engine/analysis/sample_positions.hpp"
#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/text.hpp"

#include <tuple>

namespace bagh {
namespace {

Status verifyPosition(const Tables& tables, Position position) {
    const auto stored = tables.probe(position);
    if (!stored) return stored.error();
    const auto searched = tables.probeMoves(position);
    if (!searched) return searched.error();
    if (position.isSliding() ? *stored == searched->value : stored->verdict == searched->value.verdict) return {};
    return error("the tables {} are wrong: they hold {} for {}, but its best move gives {}",
                 quote(tables.path().string(), 200), formatValue(*stored), formatFen(tables.rules().board(), position),
                 formatValue(searched->value));
}

/// Of the best moves it takes any, since all must be as quick.
Status playOut(const Tables& tables, const Position& start, Value stored, Random& random) {
    const int stated = stored.plies.value_or(0);
    Position position = start;
    int plies = 0;
    for (; plies <= stated && !isFinal(tables.rules(), position); ++plies) {
        auto valuation = tables.probeMoves(position);
        if (!valuation) return valuation.error();
        std::erase_if(valuation->moves, [&](const MoveValue& each) { return each.value != valuation->value; });
        position = position.after(random.pick(valuation->moves).move);
    }
    // The side to move at the end has lost.
    if (plies == stated && (position.side == start.side) == (stored.verdict == Verdict::loss)) return {};
    return error("the tables {} are wrong: they hold {} for {}, but perfect play from there {}",
                 quote(tables.path().string(), 200), formatValue(stored), formatFen(tables.rules().board(), start),
                 plies > stated ? "goes on for longer" : fmt::format("ends after {} plies", plies));
}

} // namespace

Status verifyTables(const Tables& tables, std::size_t samples, std::uint64_t seed, unsigned threads) {
    if (Status sound = tables.checkBytes(); !sound) return sound;

    // The phases are coded differently, so each gets half, however small its share of the positions.
    std::vector<UniformPositions> phases;
    for (const bool sliding : {false, true})
        if (UniformPositions phase(tables.rules(), Side::tigers, sliding); !phase.empty())
            phases.push_back(std::move(phase));
    if (phases.empty()) return {};

    std::vector<Position> positions(samples);
    forEachInParallel(samples, threads, [&](std::size_t sample, unsigned) {
        Random random(scramble(seed) + sample);
        positions[sample] = phases[sample % phases.size()].draw(random);
    });
    // In this order, most of the blocks that a position needs are still in the cache.
    std::ranges::sort(positions, {}, [](const Position& each) {
        return std::tuple(each.hand, each.captured, each.goats.bits(), each.tigers.bits());
    });
    return tryEachInParallel(samples, threads,
                             [&](std::size_t sample) { return verifyPosition(tables, positions[sample]); });
}

Result<std::size_t> verifyDistances(const Tables& tables, std::size_t games, std::uint64_t seed, unsigned threads) {
    constexpr int drawsPerGame = 100;
    const UniformPositions positions(tables.rules(), std::nullopt, true);
    std::atomic<std::size_t> played = 0;
    const Status sound = tryEachInParallel(positions.empty() ? 0 : games, threads, [&](std::size_t game) -> Status {
        Random random(scramble(~seed) + game);
        for (int draw = 0; draw < drawsPerGame; ++draw) {
            const Position position = positions.draw(random);
            const auto value = tables.probe(position);
            if (!value) return value.error();
            // A win that is over at once would show little.
            if (value->plies.value_or(0) < 2) continue;
            ++played;
            return playOut(tables, position, *value, random);
        }
        return {};
    });
    if (!sound) return sound.error();
    return played.load();
}

} // namespace bagh
