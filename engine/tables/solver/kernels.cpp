#include "engine/tables/solver/kernels.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/tables/solver/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Word = std::uint64_t;
using Tag = hn::CappedTag<Word, Cube::planeStride>;
using Vector = hn::Vec<Tag>;

constexpr Tag tag;
constexpr std::size_t plane = Cube::planeStride;

/// The same place in both planes.
struct alignas(64) Run {
    std::array<Word, 2 * plane> words;
};

/// For each slot that a vector can span: the bits whose index has it empty. For each set of the slots that pick a lane:
/// the lanes with those flipped.
struct alignas(64) SlotPatterns {
    std::array<std::array<Word, plane>, Cube::runSlots> empty{};
    std::array<std::array<std::int64_t, plane>, plane> flippedLanes{};
};

constexpr SlotPatterns patterns = [] {
    SlotPatterns made;
    for (Slot slot = 0; slot < Cube::runSlots; ++slot)
        for (unsigned index = 0; index < 64 * plane; ++index)
            if ((index >> slot & 1) == 0) made.empty[slot][index / 64] |= Word{1} << index % 64;
    for (unsigned flips = 0; flips < plane; ++flips)
        for (unsigned lane = 0; lane < plane; ++lane)
            made.flippedLanes[flips][lane] = lane ^ flips;
    return made;
}();

Slot vectorSlots() {
    return Cube::wordSlots + static_cast<Slot>(std::countr_zero(hn::Lanes(tag)));
}

HWY_INLINE Vector whereEmpty(Slot slot) {
    return hn::Load(tag, patterns.empty[slot].data());
}

HWY_INLINE Vector flipLanes(Vector v, unsigned flips) {
    return hn::TableLookupLanes(v, hn::SetTableIndices(tag, patterns.flippedLanes[flips].data()));
}

/// Brings each bit whose `slot` is full to the index where it is empty. The other half is left undefined.
HWY_INLINE Vector fromFull(Vector v, Slot slot) {
    return slot < Cube::wordSlots ? hn::ShiftRightSame(v, 1 << slot) : flipLanes(v, 1U << (slot - Cube::wordSlots));
}

HWY_INLINE Vector fromEmpty(Vector v, Slot slot) {
    return slot < Cube::wordSlots ? hn::ShiftLeftSame(v, 1 << slot) : flipLanes(v, 1U << (slot - Cube::wordSlots));
}

HWY_INLINE Vector select(Vector mask, Vector yes, Vector no) {
    return hn::Xor(no, hn::And(mask, hn::Xor(yes, no)));
}

/// Swaps an inner slot with the outer one that is empty in `low` and full in `high`.
HWY_INLINE void exchange(Vector& low, Vector& high, Slot slot) {
    const Vector lowered = fromFull(low, slot);
    low = select(whereEmpty(slot), low, fromEmpty(high, slot));
    high = select(whereEmpty(slot), lowered, high);
}

HWY_INLINE void runChain(std::span<const Slot> chain, const Word* lowIn, const Word* highIn, Word* lowOut,
                         Word* highOut) {
    Vector low0 = hn::Load(tag, lowIn);
    Vector low1 = hn::Load(tag, lowIn + plane);
    Vector high0 = hn::Load(tag, highIn);
    Vector high1 = hn::Load(tag, highIn + plane);
    for (const Slot slot : chain) {
        exchange(low0, high0, slot);
        exchange(low1, high1, slot);
    }
    hn::Store(low0, tag, lowOut);
    hn::Store(low1, tag, lowOut + plane);
    hn::Store(high0, tag, highOut);
    hn::Store(high1, tag, highOut + plane);
}

/// Runs every chain over the tile at `corner`. `offsets` gives each place's word offset in the source.
HWY_INLINE void shuffleTile(const ShufflePlan& plan, const Word* corner, std::span<const std::size_t> offsets,
                            Run* tile) {
    for (std::size_t low = 0; low < offsets.size(); low += 2)
        runChain(plan.chains[0], corner + offsets[low], corner + offsets[low + 1], tile[low].words.data(),
                 tile[low + 1].words.data());
    for (std::size_t c = 1; c < plan.chains.size(); ++c) {
        const std::size_t bit = std::size_t{1} << c;
        for (std::size_t low = 0; low < offsets.size(); low = (low + bit + 1) & ~bit) {
            Word* const a = tile[low].words.data();
            Word* const b = tile[low + bit].words.data();
            runChain(plan.chains[c], a, b, a, b);
        }
    }
}

/// ANDs the value of one move into both planes, except where `illegal`.
HWY_INLINE void meet(Vector& wins, Vector& holds, Vector nextWins, Vector nextHolds, Vector illegal) {
    wins = hn::And(wins, hn::Or(nextWins, illegal));
    holds = hn::And(holds, hn::Or(nextHolds, illegal));
}

/// Calls `value(word, wins, holds)` for each vector that holds one of the `counts`, and stores what it leaves.
template <typename Value>
HWY_INLINE void fillGoats(Cube goats, GoatCounts counts, bool leastIsLost, Value value) {
    const int inner = static_cast<int>(vectorSlots());
    // Entry n: the bits with n goats in the vector's own slots.
    std::array<Run, Cube::runSlots + 1> withCount{};
    for (int n = 0; n <= inner && leastIsLost; ++n)
        for (std::size_t lane = 0; lane < plane; ++lane)
            withCount[static_cast<std::size_t>(n)].words[lane] =
                Cube::countMask(n - std::popcount(lane), n - std::popcount(lane));

    Word* const out = goats.words().data();
    for (std::size_t word = 0; word < goats.words().size(); word = (word + hn::Lanes(tag) + plane) & ~plane) {
        const int outerGoats = std::popcount(word);
        if (!counts.reachable(outerGoats, inner)) continue;
        Vector wins = hn::Set(tag, ~Word{0});
        Vector holds = wins;
        value(word, wins, holds);
        if (outerGoats <= counts.least) {
            const Vector lost =
                hn::Load(tag, withCount[static_cast<std::size_t>(counts.least - outerGoats)].words.data());
            wins = hn::Or(wins, lost);
            holds = hn::Or(holds, lost);
        }
        hn::Store(wins, tag, out + word);
        hn::Store(holds, tag, out + word + plane);
    }
}

std::int64_t target() {
    return HWY_TARGET;
}

void addTransferred(Cube source, Cube target, const Transfer& transfer, GoatCounts counts) {
    thread_local ShufflePlan reused;
    thread_local std::vector<Run> tileMemory(std::size_t{1} << Cube::runSlots);
    ShufflePlan& plan = reused;
    Run* const tile = tileMemory.data();
    plan.build(transfer, target.slots(), vectorSlots(), counts);

    // A place that need not be loaded reads the corner again, which is in the cache.
    std::vector<std::size_t> offsets(std::size_t{1} << plan.chains.size());
    for (const auto [place, offset] : plan.loads)
        offsets[place] = offset;

    Vector legal = hn::Set(tag, ~Word{0});
    for (const Slot slot : plan.innerVacant)
        legal = hn::And(whereEmpty(slot), legal);
    for (const Slot slot : plan.innerPrey)
        legal = hn::AndNot(whereEmpty(slot), legal);
    // To fill empty slots is to add their bits to the index: one shift, and one change of lanes, for all the prey.
    const auto shift = static_cast<int>(plan.innerPrey.bits() % 64);
    const unsigned flips = plan.innerPrey.bits() / 64;
    const auto add = [&](const Word* from, Word* to) HWY_ATTR {
        for (const std::size_t at : {std::size_t{0}, plane}) {
            Vector moved = hn::Load(tag, from + at);
            if (shift != 0) moved = hn::ShiftLeftSame(moved, shift);
            if (flips != 0) moved = flipLanes(moved, flips);
            hn::Store(hn::Or(hn::Load(tag, to + at), hn::And(moved, legal)), tag, to + at);
        }
    };

    const Word* const in = source.words().data();
    Word* const out = target.words().data();
    const std::span corners = plan.corners;
    const std::span loads = plan.loads;
    const std::span stores = plan.stores;
    constexpr std::size_t runsToPrefetch = 24;
    const std::size_t lead = 1 + (runsToPrefetch / loads.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Word* const ahead = in + corners[std::min(i + lead, corners.size() - 1)].source;
        for (const auto& load : loads) {
            hwy::Prefetch(ahead + load.offset);
            hwy::Prefetch(ahead + load.offset + plane);
        }
        if (offsets.size() == 1) {
            add(in + corners[i].source, out + corners[i].target);
            continue;
        }
        shuffleTile(plan, in + corners[i].source, offsets, tile);
        for (const auto [place, offset] : stores)
            add(tile[place].words.data(), out + corners[i].target + offset);
    }
}

void placeGoats(Cube tigers, Cube goats, Slot slots, GoatCounts counts, bool leastIsLost) {
    const Slot inner = std::min(vectorSlots(), slots);
    std::size_t outerStrides = 0;
    for (Slot slot = vectorSlots(); slot < slots; ++slot)
        outerStrides |= Cube::stride(slot);

    const Word* const in = tigers.words().data();
    fillGoats(goats, counts, leastIsLost, [&](std::size_t word, Vector& wins, Vector& holds) HWY_ATTR {
        const Vector ownWins = hn::Load(tag, in + word);
        const Vector ownHolds = hn::Load(tag, in + word + plane);
        for (Slot slot = 0; slot < inner; ++slot)
            meet(wins, holds, fromFull(ownWins, slot), fromFull(ownHolds, slot), hn::Not(whereEmpty(slot)));
        for (std::size_t empty = outerStrides & ~word; empty != 0; empty &= empty - 1) {
            const Word* const next = in + word + (empty & -empty);
            meet(wins, holds, hn::Load(tag, next), hn::Load(tag, next + plane), hn::Zero(tag));
        }
    });
}

void slideGoats(Cube tigers, Cube goats, std::span<const Edge> edges, GoatCounts counts, bool leastIsLost) {
    std::vector<Edge> innerEdges;
    std::vector<std::pair<Slot, std::size_t>> mixedEdges;
    std::vector<std::size_t> outerEdges;
    for (const auto& [low, high] : edges) {
        if (high < vectorSlots()) {
            innerEdges.emplace_back(low, high);
        } else if (low < vectorSlots()) {
            mixedEdges.emplace_back(low, Cube::stride(high));
        } else {
            outerEdges.push_back(Cube::stride(low) | Cube::stride(high));
        }
    }

    const Word* const in = tigers.words().data();
    fillGoats(goats, counts, leastIsLost, [&](std::size_t word, Vector& wins, Vector& holds) HWY_ATTR {
        const Vector ownWins = hn::Load(tag, in + word);
        const Vector ownHolds = hn::Load(tag, in + word + plane);
        const auto slideInside = [&](Slot from, Slot to) HWY_ATTR {
            meet(wins, holds, fromEmpty(fromFull(ownWins, to), from), fromEmpty(fromFull(ownHolds, to), from),
                 hn::Or(whereEmpty(from), hn::Not(whereEmpty(to))));
        };
        for (const auto& [a, b] : innerEdges) {
            slideInside(a, b);
            slideInside(b, a);
        }
        for (const auto& [slot, stride] : mixedEdges) {
            const Vector nextWins = hn::Load(tag, in + (word ^ stride));
            const Vector nextHolds = hn::Load(tag, in + (word ^ stride) + plane);
            if ((word & stride) != 0) {
                meet(wins, holds, fromFull(nextWins, slot), fromFull(nextHolds, slot), hn::Not(whereEmpty(slot)));
            } else {
                meet(wins, holds, fromEmpty(nextWins, slot), fromEmpty(nextHolds, slot), whereEmpty(slot));
            }
        }
        for (const std::size_t ends : outerEdges) {
            if (std::popcount(word & ends) != 1) continue;
            meet(wins, holds, hn::Load(tag, in + (word ^ ends)), hn::Load(tag, in + (word ^ ends) + plane),
                 hn::Zero(tag));
        }
    });
}

} // namespace
} // namespace bagh::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh::kernels {

HWY_EXPORT(target);
HWY_EXPORT(addTransferred);
HWY_EXPORT(placeGoats);
HWY_EXPORT(slideGoats);

std::string_view instructionSet() {
    return hwy::TargetName(HWY_DYNAMIC_DISPATCH(target)());
}

void addTransferred(Cube source, Cube target, const Transfer& transfer, GoatCounts counts) {
    HWY_DYNAMIC_DISPATCH(addTransferred)(source, target, transfer, counts);
}

void placeGoats(Cube tigers, Cube goats, Slot slots, GoatCounts counts, bool leastIsLost) {
    HWY_DYNAMIC_DISPATCH(placeGoats)(tigers, goats, slots, counts, leastIsLost);
}

void slideGoats(Cube tigers, Cube goats, std::span<const Edge> edges, GoatCounts counts, bool leastIsLost) {
    HWY_DYNAMIC_DISPATCH(slideGoats)(tigers, goats, edges, counts, leastIsLost);
}

} // namespace bagh::kernels
#endif
