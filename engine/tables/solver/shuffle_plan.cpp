#include "engine/tables/solver/shuffle_plan.hpp"

#include <iterator>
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
    std::array<Slot, NarrowSet::capacity> held_{}; ///< the source slot that each position holds by now
};

bool mustBeEmpty(const Transfer& transfer, Slot source) {
    return (transfer.vacant | transfer.prey).contains(transfer.targetSlot[source]);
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

constexpr std::size_t nearCorners = 32;

/// Doubles the list, with one more slot that is empty in the first half and full in the second.
void addSlot(std::vector<ShufflePlan::Offsets>& corners, ShufflePlan::Offsets step) {
    for (std::size_t i = 0, count = corners.size(); i < count; ++i)
        corners.push_back(corners[i] + step);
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

    innerVacant = transfer.vacant & NarrowSet::below(vectorSlots);
    innerPrey = transfer.prey & NarrowSet::below(vectorSlots);

    // Count in the source, where the prey is gone, so that only the tile's unconstrained slots are free.
    const int eaten = transfer.prey.size();
    const GoatCounts counts{targetCounts.least - eaten, targetCounts.most - eaten};
    int free = static_cast<int>(slots) - eaten - transfer.vacant.size();
    near_.assign(1, {});
    for (const Slot prey : transfer.prey - innerPrey)
        near_.front().target += Cube::stride(prey);
    far_.assign(1, {});
    for (Slot outer = vectorSlots; outer < slots; ++outer) {
        if (mustBeEmpty(transfer, outer) || std::ranges::find(outers, outer) != outers.end()) continue;
        --free;
        addSlot(near_.size() < nearCorners ? near_ : far_, {Cube::stride(outer), targetStride(outer)});
    }
    listCorners(counts, free);
}

/// There are thousands, so they are made as sums of two short lists, of which only the first is sifted.
void ShufflePlan::listCorners(GoatCounts counts, int free) {
    nearByFarGoats_.resize(std::max<std::size_t>(nearByFarGoats_.size(), std::bit_width(far_.size())));
    for (int goats = 0; std::size_t{1} << goats <= far_.size(); ++goats) {
        std::vector<Offsets>& kept = nearByFarGoats_[static_cast<std::size_t>(goats)];
        kept.clear();
        std::ranges::copy_if(near_, std::back_inserter(kept), [&](Offsets corner) {
            return counts.reachable(goats + std::popcount(corner.source), free);
        });
    }
    cornerRoom_.resize(std::max(cornerRoom_.size(), near_.size() * far_.size()));
    Offsets* next = cornerRoom_.data();
    for (const Offsets far : far_)
        for (const Offsets near : nearByFarGoats_[static_cast<std::size_t>(std::popcount(far.source))])
            *next++ = near + far;
    corners = {cornerRoom_.data(), next};
}

} // namespace bagh
