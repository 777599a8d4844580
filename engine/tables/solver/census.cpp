#include "engine/tables/solver/census.hpp"

#include "engine/tables/solver/layout_workers.hpp"
#include "engine/tables/solver/sliding.hpp"

#include <mutex>

namespace bagh {
namespace {

/// By the number of goats, then by the tigers' verdict.
using Tallies = std::array<std::array<std::uint64_t, 3>, NarrowSet::capacity + 1>;

Tallies countAll(Cube cube, Slot slots, GoatCounts counts) {
    Tallies tallies{};
    for (int goats = counts.least; goats <= counts.most; ++goats) {
        int wins = 0;
        int holds = 0;
        forEachWord(slots, {goats, goats}, [&](std::size_t word, std::uint64_t bits) {
            wins += std::popcount(cube.words()[word] & bits);
            holds += std::popcount(cube.words()[word + Cube::planeStride] & bits);
        });
        const auto held = static_cast<std::uint64_t>(holds);
        const auto won = static_cast<std::uint64_t>(wins);
        tallies[static_cast<std::size_t>(goats)] = {binomial(static_cast<int>(slots), goats) - held, held - won, won};
    }
    return tallies;
}

/// Adds the positions that `symmetry` leaves as they are: those whose goats fill whole cycles of it.
void addSymmetric(Tallies& tallies, Cube cube, const SlotOrder& order, NarrowSet free, const NarrowMap& symmetry) {
    std::vector<std::uint32_t> cycles;
    while (free.any()) {
        NarrowSet cycle = NarrowSet::of(free.first());
        while (symmetry(cycle) != cycle)
            cycle |= symmetry(cycle);
        cycles.push_back(order.index(cycle));
        free -= cycle;
    }
    std::uint32_t index = 0;
    for (std::uint32_t step = 1;; ++step) {
        ++tallies[static_cast<std::size_t>(std::popcount(index))][static_cast<std::size_t>(cube.forTigers(index))];
        if (step >> cycles.size() != 0) return;
        index ^= cycles[static_cast<std::size_t>(std::countr_zero(step))];
    }
}

} // namespace

std::vector<CensusLayer> takeCensus(const Space& space, const LayoutWorkers& workers, int hand, Side toMove) {
    const Rules& rules = space.rules();
    const GoatCounts counts = liveCounts(rules, hand);
    std::vector<CensusLayer> layers;
    for (int goats = counts.most; goats >= counts.least; --goats)
        layers.push_back({hand, rules.goats() - hand - goats, toMove});

    std::mutex mutex;
    workers.forEachLayout([&](std::size_t layout, unsigned) {
        const Cube cube = space.cube(toMove, layout);
        const auto stabilizers = space.layouts().stabilizers(layout);
        const Tallies all = countAll(cube, space.slots(), counts);

        // Burnside's lemma: the distinct positions are the mean of those that each symmetry leaves alone.
        Tallies fixed = all;
        for (const NarrowMap* symmetry : std::span(stabilizers).subspan(1))
            addSymmetric(fixed, cube, space.order(layout), rules.narrowBoard().points() - space.layouts()[layout],
                         *symmetry);

        const std::scoped_lock lock(mutex);
        for (CensusLayer& layer : layers) {
            const auto goats = static_cast<std::size_t>(rules.goats() - hand - layer.captured);
            for (std::size_t verdict = 0; verdict < 3; ++verdict) {
                const std::size_t own = toMove == Side::tigers ? verdict : 2 - verdict;
                layer.all[own] += all[goats][verdict] * rules.narrowBoard().symmetries().size() / stabilizers.size();
                layer.distinct[own] += fixed[goats][verdict] / stabilizers.size();
            }
        }
    });
    return layers;
}

void addLongestWins(const Space& space, const SlidingPhase& phase, std::vector<CensusLayer>& layers) {
    for (CensusLayer& layer : layers) {
        if (layer.toMove != Side::tigers) continue;
        const int goats = space.rules().goats() - layer.captured;
        std::array<Distance, 2> longest{};
        for (std::size_t layout = 0; layout < space.layouts().size(); ++layout) {
            std::uint64_t bits = (std::uint64_t{1} << goats) - 1;
            for (; bits >> space.slots() == 0; bits = goats == 0 ? UINT64_MAX : nextCombination(bits)) {
                const auto index = static_cast<std::uint32_t>(bits);
                const Distance distance = phase.distances().at(layout, index);
                const auto winner = static_cast<std::size_t>(distance % 2 == 0 ? Side::tigers : Side::goats);
                if (distance <= longest[winner]) continue;
                longest[winner] = distance;
                layer.longestWins[winner] = {{space.layouts()[layout], space.order(layout).goats(index), 0,
                                              static_cast<std::uint8_t>(layer.captured), Side::tigers},
                                             distance - 1};
            }
        }
    }
}

} // namespace bagh
