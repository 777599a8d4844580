#include "engine/tables/solver/sliding.hpp"

#include <limits>

namespace bagh {
namespace {

/// Retracting one position takes about as long as recomputing this many words of a cube.
constexpr std::uint64_t wordsPerRetraction = 24;

constexpr int maxRounds = std::numeric_limits<Distance>::max() / 2;

/// Calls `test` with the goats after each of their slides, until it gives true. A slide is its own way back.
template <typename Test>
bool anySlide(const NarrowBoard& board, NarrowSet tigers, NarrowSet goats, Test test) {
    for (const Point to : board.points() - tigers - goats)
        for (const Point from : (board.neighbours(to) & goats))
            if (test(goats ^ NarrowSet::of(from) ^ NarrowSet::of(to))) return true;
    return false;
}

} // namespace

SlidingPhase::SlidingPhase(const Space& space, const LayoutWorkers& workers, std::optional<std::uint64_t> sparseBelow)
    : space_(space), workers_(workers), counts_(liveCounts(space.rules(), 0)),
      sparseBelow_(sparseBelow.value_or(space.layouts().size() * Cube::wordCount(space.slots()) / wordsPerRetraction)),
      distances_(space.rules(), 0, space.layouts().size()), indexers_(space.layouts().size()),
      tigersSettled_(space.layouts().size()), goatsSettled_(space.layouts().size()) {
    workers_.forEachLayout([&](std::size_t layout, unsigned) {
        indexers_[layout] = space.order(layout).indexer(space.rules().narrowBoard().points() - space.layouts()[layout]);
        const std::span words = space.cube(Side::tigers, layout).words();
        for (std::size_t word = 0; word < words.size(); ++word)
            words[word] = (word & Cube::planeStride) != 0 ? ~std::uint64_t{0} : 0;
        space.moveGoats(layout, 0, space.cube(Side::goats, layout));
    });
}

Result<bool> SlidingPhase::runRound() {
    if (++round_ > maxRounds) return error("a win takes more than {} plies, which tables cannot hold", 2 * maxRounds);
    const bool wasSparse = sparse_;
    std::atomic<std::uint64_t> settled = 0;
    workers_.forEachLayout([&](std::size_t layout, unsigned worker) {
        settled += wasSparse ? retractTigers(layout) : recomputeTigers(layout, workers_.scratch(worker));
    });
    if (settled == 0) return false;
    sparse_ = wasSparse || settled < sparseBelow_;
    workers_.forEachLayout([&](std::size_t layout, unsigned worker) {
        goatsSettled_[layout] = {};
        wasSparse ? retractGoats(layout) : recomputeGoats(layout, workers_.scratch(worker));
    });
    return true;
}

/// Copies the live counts of `fresh` into `cube`, calling `visitChange(index, verdict)` where they differ.
template <typename Visit>
void SlidingPhase::replace(Cube cube, Cube fresh, Visit visitChange) const {
    forEachWord(space_.slots(), counts_, [&](std::size_t word, std::uint64_t live) {
        for (const auto& [at, verdict] : {std::pair(word, Verdict::win), {word + Cube::planeStride, Verdict::loss}}) {
            const std::uint64_t changed = (cube.words()[at] ^ fresh.words()[at]) & live;
            if (changed == 0) continue;
            cube.words()[at] ^= changed;
            for (std::uint64_t rest = changed; rest != 0; rest &= rest - 1)
                visitChange(Cube::indexOf(word) + static_cast<std::uint32_t>(std::countr_zero(rest)), verdict);
        }
    });
}

std::uint64_t SlidingPhase::recomputeTigers(std::size_t layout, Cube scratch) const {
    std::uint64_t count = 0;
    space_.moveTigers(layout, 0, scratch);
    replace(space_.cube(Side::tigers, layout), scratch, [&](std::uint32_t index, Verdict settled) {
        recordDistance(layout, index, settled);
        ++count;
    });
    return count;
}

void SlidingPhase::recomputeGoats(std::size_t layout, Cube scratch) {
    const Cube cube = space_.cube(Side::goats, layout);
    space_.moveGoats(layout, 0, sparse_ ? scratch : cube);
    if (!sparse_) return;
    Settled& list = goatsSettled_[layout];
    replace(cube, scratch, [&](std::uint32_t index, Verdict settled) {
        (settled == Verdict::win ? list.wins : list.losses).push_back(space_.order(layout).goats(index));
    });
}

std::uint64_t SlidingPhase::retractTigers(std::size_t layout) {
    Settled& list = tigersSettled_[layout] = {};
    const NarrowSet tigers = space_.layouts()[layout];
    for (const Link& link : space_.links(layout)) {
        const auto retract = [&](std::span<const NarrowSet> afters, Verdict reached, std::vector<NarrowSet>& settled) {
            for (const NarrowSet image : afters) {
                const NarrowSet after = (*link.back)(image);
                if (after.contains(link.from)) continue;
                for (const Passage passage : link.passages) {
                    const NarrowSet goats = after | passage.taken;
                    if (((after | tigers) & passage.points()).any() || !counts_.contains(goats.size())) continue;
                    if (settleTigers(layout, goats, reached)) settled.push_back(goats);
                }
            }
        };
        retract(goatsSettled_[link.next].wins, Verdict::win, list.wins);
        retract(goatsSettled_[link.next].losses, Verdict::loss, list.losses);
    }
    return list.wins.size() + list.losses.size();
}

/// Tells a position with the tigers to move what one of their moves has `reached`. Gives whether that settles it.
bool SlidingPhase::settleTigers(std::size_t layout, NarrowSet goats, Verdict reached) const {
    const Cube cube = space_.cube(Side::tigers, layout);
    const std::uint32_t index = indexers_[layout](goats).bits();
    if (cube.forTigers(index) != Verdict::draw || (reached == Verdict::loss && tigersHold(layout, goats))) return false;
    cube.settle(index, reached);
    recordDistance(layout, index, reached);
    return true;
}

void SlidingPhase::retractGoats(std::size_t layout) {
    const Cube cube = space_.cube(Side::goats, layout);
    const auto retract = [&](std::span<const NarrowSet> afters, Verdict reached, std::vector<NarrowSet>& settled) {
        for (const NarrowSet after : afters) {
            anySlide(space_.rules().narrowBoard(), space_.layouts()[layout], after, [&](NarrowSet goats) {
                const std::uint32_t index = indexers_[layout](goats).bits();
                if (cube.forTigers(index) == Verdict::draw && (reached == Verdict::loss || !goatsHold(layout, goats))) {
                    cube.settle(index, reached);
                    settled.push_back(goats);
                }
                return false;
            });
        }
    };
    retract(tigersSettled_[layout].wins, Verdict::win, goatsSettled_[layout].wins);
    retract(tigersSettled_[layout].losses, Verdict::loss, goatsSettled_[layout].losses);
}

bool SlidingPhase::tigersHold(std::size_t layout, NarrowSet goats) const {
    const NarrowSet tigers = space_.layouts()[layout];
    for (const Link& link : space_.links(layout))
        for (const Passage passage : link.passages)
            if ((goats & passage.points()) == passage.taken && (tigers & passage.vacant).empty() &&
                verdict(Side::goats, link.next, (*link.forward)(goats - passage.taken)) != Verdict::loss)
                return true;
    return false;
}

bool SlidingPhase::goatsHold(std::size_t layout, NarrowSet goats) const {
    return anySlide(space_.rules().narrowBoard(), space_.layouts()[layout], goats,
                    [&](NarrowSet after) { return verdict(Side::tigers, layout, after) != Verdict::win; });
}

Verdict SlidingPhase::verdict(Side toMove, std::size_t layout, NarrowSet goats) const {
    return space_.cube(toMove, layout).forTigers(indexers_[layout](goats).bits());
}

void SlidingPhase::recordDistance(std::size_t layout, std::uint32_t index, Verdict settled) const {
    const int plies = (2 * round_) - (settled == Verdict::win ? 1 : 2);
    distances_.at(layout, index) = static_cast<Distance>(plies + 1);
}

} // namespace bagh
