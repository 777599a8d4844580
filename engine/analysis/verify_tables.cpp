#include "engine/analysis/verify_tables.hpp"

#include "engine/analysis/sample_positions.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/text.hpp"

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

} // namespace

Status verifyTables(const Tables& tables, std::size_t samples, std::uint64_t seed, unsigned threads) {
    if (Status sound = tables.checkBytes(); !sound) return sound;

    // The phases are coded differently, so each gets half, however small its share of the positions.
    std::vector<UniformPositions> phases;
    for (const bool sliding : {false, true})
        if (UniformPositions phase(tables.rules(), Side::tigers, sliding); !phase.empty())
            phases.push_back(std::move(phase));
    if (phases.empty()) return {};

    return tryEachInParallel(samples, threads, [&](std::size_t sample) {
        Random random(scramble(seed) + sample);
        return verifyPosition(tables, phases[sample % phases.size()].draw(random));
    });
}

} // namespace bagh
