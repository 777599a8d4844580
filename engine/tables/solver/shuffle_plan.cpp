#include "engine/tables/solver/shuffle_plan.hpp"

#include <numeric>

namespace bagh {
namespace {

/// Follows the source's slots through the exchanges.
class Router {
public:
    Router(const Transfer& transfer, Slot vectorSlots) : transfer_(transfer), vectorSlots_(vectorSlots) {
        std::iota(held_.begin(), held_.end(), 0U);
    }

    [[nodiscard]] Slot held(Slot position) const { return held_[position]; }
    [[nodiscard]] Slot goal(Slot position) const { return transfer_.targetSlot[held_[position]]; }

    /// Exchanges `outer` with `inner`, and goes on for as long as what comes out belongs inside the vector.
    void extend(std::vector<Slot>& chain, Slot outer, Slot inner) {
        for (; inner < vectorSlots_; inner = goal(outer)) {
            chain.push_back(inner);
            std::swap(held_[outer], held_[inner]);
        }
    }

private:
    const Transfer& transfer_;
    Slot vectorSlots_;
    std::array<Slot, maxPoints> held_{}; ///< the source slot that each position holds by now
};

bool mustBeEmpty(const Transfer& transfer, Slot source) {
    return transfer.vacant == source || transfer.prey == source;
}

/// The places of a tile that matter, where place bit c stands for `sources[c]` at a distance of `stride(sources[c])`.
template <typename Stride>
void listAccesses(std::vector<ShufflePlan::Access>& accesses, const Transfer& transfer,
                  const std::vector<Slot>& sources, Stride stride) {
    accesses.assign(1, {0, 0});
    for (std::size_t c = 0; c < sources.size(); ++c) {
        if (mustBeEmpty(transfer, sources[c])) continue;
        for (std::size_t i = 0, count = accesses.size(); i < count; ++i)
            accesses.push_back({accesses[i].place | std::size_t{1} << c, accesses[i].offset + stride(sources[c])});
    }
}

} // namespace

void ShufflePlan::build(const Transfer& transfer, Slot slots, Slot vectorSlots, GoatCounts targetCounts) {
    Router router(transfer, vectorSlots);
    std::vector<Slot> outers;
    chains.clear();
    for (Slot outer = vectorSlots; outer < slots; ++outer) {
        if (router.goal(outer) >= vectorSlots) continue;
        outers.push_back(outer);
        router.extend(chains.emplace_back(), outer, router.goal(outer));
    }
    // Inner slots that only trade places among themselves borrow a chain.
    for (Slot inner = 0; inner < vectorSlots; ++inner) {
        if (router.goal(inner) == inner) continue;
        if (outers.empty()) {
            outers.push_back(vectorSlots);
            chains.emplace_back();
        }
        router.extend(chains.front(), outers.front(), inner);
    }

    const auto targetStride = [&](Slot source) { return Cube::stride(transfer.targetSlot[source]); };
    std::vector<Slot> leaving(outers.size());
    std::ranges::transform(outers, leaving.begin(), [&](Slot outer) { return router.held(outer); });
    listAccesses(loads, transfer, outers, Cube::stride);
    listAccesses(stores, transfer, leaving, targetStride);

    const auto inner = [&](std::optional<Slot> source) {
        return source && transfer.targetSlot[*source] < vectorSlots ? std::optional(transfer.targetSlot[*source])
                                                                    : std::nullopt;
    };
    innerVacant = inner(transfer.vacant);
    innerPrey = inner(transfer.prey);

    // Count in the source, where the prey is gone, so that only the tile's unconstrained slots are free.
    const int eaten = transfer.prey ? 1 : 0;
    const GoatCounts counts{targetCounts.least - eaten, targetCounts.most - eaten};
    int free = static_cast<int>(slots) - eaten - (transfer.vacant ? 1 : 0);
    corners.assign(1, {0, transfer.prey && !innerPrey ? targetStride(*transfer.prey) : 0});
    for (Slot outer = vectorSlots; outer < slots; ++outer) {
        if (mustBeEmpty(transfer, outer) || std::ranges::find(outers, outer) != outers.end()) continue;
        --free;
        const std::size_t count = corners.size();
        corners.resize(2 * count);
        const Offsets step{Cube::stride(outer), targetStride(outer)};
        for (std::size_t i = 0; i < count; ++i)
            corners[count + i] = {corners[i].source + step.source, corners[i].target + step.target};
    }
    std::size_t kept = 0;
    for (const Offsets corner : corners) {
        corners[kept] = corner;
        kept += counts.reachable(std::popcount(corner.source), free) ? 1U : 0U;
    }
    corners.resize(kept);
}

} // namespace bagh
