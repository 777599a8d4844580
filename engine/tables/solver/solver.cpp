#include "engine/tables/solver/solver.hpp"

#include "engine/support/text.hpp"
#include "engine/system/cgroup.hpp"
#include "engine/system/memory.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "engine/tables/solver/kernels.hpp"
#include "engine/tables/solver/packer.hpp"
#include "engine/tables/solver/sliding.hpp"
#include "engine/tables/stages.hpp"

#include <deque>
#include <numeric>

namespace bagh {
namespace {

/// One stage's cubes, with what works on them.
struct Stage {
    Stage(const Rules& rules, const Space* afterPlacement, unsigned threads)
        : space(rules, afterPlacement), workers(space, threads) {}

    Space space;
    LayoutWorkers workers;
    std::optional<VerdictPacker> packer; ///< made late, as the sliding phase needs the most memory
};

/// One solve, from the sliding phase back to the start. With h goats in hand, the goats' cubes follow from the tigers'
/// of h - 1, and the tigers' from the goats' of h, so only one hand is ever held. With a tiger in hand, those goats'
/// cubes are of the stage with one fewer.
class Solver {
public:
    Solver(const Rules& rules, const SolveOptions& options, const Estimate& estimate, TableWriter writer)
        : rules_(rules), options_(options), shareOfTime_(estimate.shareOfTime), writer_(std::move(writer)) {
        for (int stage = 0; stage < stageCount(rules); ++stage)
            stages_.emplace_back(stageRules(rules, stage), stage == 0 ? nullptr : &stages_.back().space,
                                 options.threads);
    }

    Result<std::vector<CensusLayer>> run() {
        if (const Status solved = solveSliding(); !solved) return solved.error();
        for (int hand = 1; hand <= rules_.goats(); ++hand)
            if (const Status solved = solvePlacement(hand); !solved) return solved.error();
        if (const Status finished = writer_.finish(); !finished) return finished.error();
        return census_;
    }

private:
    Status solveSliding() {
        // Nobody knows how many rounds there will be, but each takes less time than the last.
        const auto shareAfter = [](int rounds) { return (rounds + 1.0) / (rounds + 8.0); };
        const Stage& moving = stages_.front();
        watch(0, 0, shareAfter(0));
        SlidingPhase phase(moving.space, moving.workers, options_.sparseBelow);
        for (Result<bool> more = true; *more;) {
            watch(0, shareAfter(phase.rounds()), shareAfter(phase.rounds()));
            more = phase.runRound();
            if (!more) return more.error();
        }
        valueVerdicts(0, 1);
        count(0);
        watch(0, shareAfter(phase.rounds()), 1);
        const Status written = packAndPlace(moving, 0, {}, [&](std::size_t layout, Cube) {
            return packDistances(moving.space, phase.distances(), layout);
        });
        return written ? packVerdicts(0, 1) : written;
    }

    Status solvePlacement(int hand) {
        watch(hand, 0, 0.5);
        valueVerdicts(hand, 0);
        watch(hand, 0.5, 0.5);
        count(hand);
        watch(hand, 0.5, 1);
        return packVerdicts(hand, 0);
    }

    /// Makes the tigers' cubes of a hand, in the stages from `first` on.
    void valueVerdicts(int hand, std::size_t first) {
        for (std::size_t at = first; at < stages_.size(); ++at) {
            Stage& stage = stages_[at];
            const Space& space = stage.space;
            VerdictPacker& packer = stage.packer ? *stage.packer : stage.packer.emplace(space, stage.workers.size());
            stage.workers.forEachLayout([&](std::size_t layout, unsigned worker) {
                space.moveTigers(layout, hand, space.cube(Side::tigers, layout));
                if (hand == 0) space.moveGoats(layout, 0, space.cube(Side::goats, layout));
                packer.study(hand, layout, worker, stage.workers.scratch(worker));
            });
        }
    }

    Status packVerdicts(int hand, std::size_t first) {
        Status written;
        for (std::size_t at = first; written && at < stages_.size(); ++at) {
            VerdictPacker& packer = stages_[at].packer.value(); // NOLINT(bugprone-unchecked-optional-access): valued
            written = packAndPlace(stages_[at], hand, packer.fit(), [&](std::size_t layout, Cube scratch) {
                return packer.pack(hand, layout, scratch);
            });
        }
        return written;
    }

    /// Writes a hand. While each tigers' cube is in the cache, it also makes the goats' cube of the next hand.
    template <typename Pack>
    Status packAndPlace(const Stage& stage, int hand, ByteView model, Pack pack) {
        const Space& space = stage.space;
        std::vector<Bytes> blocks(space.layouts().size());
        stage.workers.forEachLayout([&](std::size_t layout, unsigned worker) {
            if (hand < rules_.goats()) space.moveGoats(layout, hand + 1, space.cube(Side::goats, layout));
            blocks[layout] = pack(layout, stage.workers.scratch(worker));
        });
        Status written = writer_.add(model);
        for (std::size_t layout = 0; written && layout < blocks.size(); ++layout)
            written = writer_.add(std::exchange(blocks[layout], {}));
        return written;
    }

    void count(int hand) {
        if (!options_.census) return;
        for (const Side side : {Side::goats, Side::tigers})
            for (const CensusLayer& layer : takeCensus(stages_.front().space, stages_.front().workers, hand, side))
                census_.push_back(layer);
    }

    /// The coming passes take the hand's work from one share of it to another. The first stage stands for them all.
    void watch(int hand, double from, double to) {
        if (!options_.onProgress) return;
        const double before = std::accumulate(shareOfTime_.begin(), shareOfTime_.begin() + hand, 0.0);
        const double own = shareOfTime_[static_cast<std::size_t>(hand)];
        for (Stage& stage : stages_) {
            stage.workers.setWatcher([this, hand, start = before + (own * from), span = own * (to - from)](
                                         double share) { options_.onProgress({hand, start + (span * share)}); });
            from = to;
        }
    }

    const Rules& rules_;
    const SolveOptions& options_;
    std::vector<double> shareOfTime_;
    TableWriter writer_;
    std::deque<Stage> stages_; ///< by the tigers in hand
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

Status checkSolvableHere(const Rules& rules, unsigned threads) {
    if (Status solvable = checkSolvable(rules); !solvable) return solvable;
    const Estimate estimate = estimateSolving(rules, threads);
    if (const std::uint64_t memory = availableMemory(); estimate.memoryBytes > static_cast<double>(memory))
        return tooLarge(estimate, "memory", memory, limitInTheWay(estimate));
    return {};
}

Result<std::vector<CensusLayer>> solve(const Rules& rules, const std::filesystem::path& folder,
                                       const SolveOptions& options) {
    if (const Status solvable = checkSolvableHere(rules, options.threads); !solvable) return solvable.error();
    const Estimate estimate = estimateSolving(rules, options.threads);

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
