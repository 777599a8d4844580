#include "engine/tables/solver/solver.hpp"

#include "engine/support/text.hpp"
#include "engine/system/cgroup.hpp"
#include "engine/system/memory.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "engine/tables/solver/kernels.hpp"
#include "engine/tables/solver/packer.hpp"
#include "engine/tables/solver/sliding.hpp"

#include <numeric>

namespace bagh {
namespace {

/// One solve, from the sliding phase back to the start. With h goats in hand, the goats' cubes follow from the tigers'
/// of h - 1, and the tigers' from the goats' of h, so only one hand is ever held.
class Solver {
public:
    Solver(const Rules& rules, const SolveOptions& options, const Estimate& estimate, TableWriter writer)
        : options_(options), shareOfTime_(estimate.shareOfTime), writer_(std::move(writer)), space_(rules),
          workers_(space_, options.threads), blocks_(space_.layouts().size()) {}

    Result<std::vector<CensusLayer>> run() {
        if (const Status solved = solveSliding(); !solved) return solved.error();
        VerdictPacker packer(space_, workers_.size());
        for (int hand = 1; hand <= space_.rules().goats(); ++hand)
            if (const Status solved = solvePlacement(hand, packer); !solved) return solved.error();
        if (const Status finished = writer_.finish(); !finished) return finished.error();
        return census_;
    }

private:
    Status solveSliding() {
        // Nobody knows how many rounds there will be, but each takes less time than the last.
        const auto shareAfter = [](int rounds) { return (rounds + 1.0) / (rounds + 8.0); };
        watch(0, 0, shareAfter(0));
        SlidingPhase phase(space_, workers_, options_.sparseBelow);
        for (Result<bool> more = true; *more;) {
            watch(0, shareAfter(phase.rounds()), shareAfter(phase.rounds()));
            more = phase.runRound();
            if (!more) return more.error();
        }
        count(0);
        watch(0, shareAfter(phase.rounds()), 1);
        return packAndPlace(0, {},
                            [&](std::size_t layout, Cube) { return packDistances(space_, phase.distances(), layout); });
    }

    Status solvePlacement(int hand, VerdictPacker& packer) {
        watch(hand, 0, 0.5);
        workers_.forEachLayout([&](std::size_t layout, unsigned worker) {
            space_.moveTigers(layout, hand, space_.cube(Side::tigers, layout));
            packer.study(hand, layout, worker, workers_.scratch(worker));
        });
        watch(hand, 0.5, 0.5);
        count(hand);
        watch(hand, 0.5, 1);
        return packAndPlace(hand, packer.fit(),
                            [&](std::size_t layout, Cube scratch) { return packer.pack(hand, layout, scratch); });
    }

    /// Writes a hand. While each tigers' cube is in the cache, it also makes the goats' cube of the next hand.
    template <typename Pack>
    Status packAndPlace(int hand, ByteView model, Pack pack) {
        workers_.forEachLayout([&](std::size_t layout, unsigned worker) {
            if (hand < space_.rules().goats()) space_.moveGoats(layout, hand + 1, space_.cube(Side::goats, layout));
            blocks_[layout] = pack(layout, workers_.scratch(worker));
        });
        Status written = writer_.add(model);
        for (std::size_t layout = 0; written && layout < blocks_.size(); ++layout)
            written = writer_.add(std::exchange(blocks_[layout], {}));
        return written;
    }

    void count(int hand) {
        if (!options_.census) return;
        for (const Side side : {Side::goats, Side::tigers})
            for (const CensusLayer& layer : takeCensus(space_, workers_, hand, side))
                census_.push_back(layer);
    }

    /// The coming passes take the hand's work from one share of it to another.
    void watch(int hand, double from, double to) {
        if (!options_.onProgress) return;
        const double before = std::accumulate(shareOfTime_.begin(), shareOfTime_.begin() + hand, 0.0);
        const double own = shareOfTime_[static_cast<std::size_t>(hand)];
        workers_.setWatcher([this, hand, start = before + (own * from), span = own * (to - from)](double share) {
            options_.onProgress({hand, start + (span * share)});
        });
    }

    const SolveOptions& options_;
    std::vector<double> shareOfTime_;
    TableWriter writer_;
    Space space_;
    LayoutWorkers workers_;
    std::vector<Bytes> blocks_;
    std::vector<CensusLayer> census_;
};

Error tooLarge(const Estimate& estimate, std::string_view scarce, std::uint64_t free, std::string_view cause = "") {
    return error("solving this game takes {}, but {}only {} of {} is free", formatNeeds(estimate), cause,
                 formatBytes(static_cast<double>(free)), scarce);
}

/// Names the cgroup's limit if that is in the way, since the machine itself may show memory to spare.
std::string limitInTheWay(const Estimate& estimate) {
    const auto group = cgroupLimits().memory;
    if (!group || estimate.memoryBytes <= static_cast<double>(group->free)) return "";
    return fmt::format("the cgroup's limit is {}, and ", formatBytes(static_cast<double>(group->limit)));
}

} // namespace

Result<std::vector<CensusLayer>> solve(const Rules& rules, const std::filesystem::path& folder,
                                       const SolveOptions& options) {
    const Estimate estimate = estimateSolving(rules, options.threads);
    if (const std::uint64_t memory = availableMemory(); estimate.memoryBytes > static_cast<double>(memory))
        return tooLarge(estimate, "memory", memory, limitInTheWay(estimate));

    if (const Status made = makeFolder(folder); !made) return made.error();
    // Opening the draft frees the space of one that a killed run left.
    auto draft = DraftFile::open(folder / tableFileName(rules));
    if (!draft) return draft.error();
    std::error_code ignored;
    if (const auto disk = std::filesystem::space(folder, ignored).available;
        estimate.diskBytes > static_cast<double>(disk))
        return tooLarge(estimate, "disk", disk);

    try {
        return Solver(rules, options, estimate, TableWriter(*std::move(draft), fingerprint(rules))).run();
    } catch (const std::bad_alloc&) {
        return error("memory ran out; solving this game takes about {}", formatBytes(estimate.memoryBytes));
    }
}

std::string_view solverInstructions() {
    return kernels::instructionSet();
}

} // namespace bagh
