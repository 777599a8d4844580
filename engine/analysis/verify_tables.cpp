#include "engine/analysis/verify_tables.hpp"

#include "engine/analysis/sample_positions.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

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

    std::vector<Status> outcomes(samples);
    forEachInParallel(samples, threads, [&](std::size_t sample, unsigned) {
        Random random(scramble(seed) + sample);
        outcomes[sample] = verifyPosition(tables, phases[sample % phases.size()].draw(random));
    });
    const auto fault = std::ranges::find_if(outcomes, [](const Status& outcome) { return !outcome; });
    return fault == outcomes.end() ? Status() : *fault;
}

} // namespace bagh
