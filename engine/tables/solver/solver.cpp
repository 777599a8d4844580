#include "engine/tables/solver/solver.hpp"

#include "engine/support/text.hpp"
#include "engine/system/cgroup.hpp"
#include "engine/system/memory.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "engine/tables/solver/kernels.hpp"
#include "engine/tables/solver/layered/layer_solver.hpp"
#include "engine/tables/solver/layered/work_folder.hpp"
#include "engine/tables/solver/packer.hpp"
#include "engine/tables/solver/sliding.hpp"
#include "engine/tables/stages.hpp"

#include <cmath>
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
        addLongestWins(moving.space, phase, census_);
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

/// A solve that can do with less leaves the rest of the free memory to others, and to the system's cache of its files.
constexpr double shareOfFreeMemory = 0.9;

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

Status checkMemory(const Estimate& estimate, std::optional<std::uint64_t> cap) {
    // Rounded up, so that the figure will do when it is given back.
    if (cap && estimate.leastMemoryBytes > static_cast<double>(*cap))
        return error("solving this game takes at least {:.0f} MB of memory, but only {} is allowed",
                     std::ceil(estimate.leastMemoryBytes / 1e6), formatBytes(static_cast<double>(*cap)));
    if (const std::uint64_t memory = availableMemory(); estimate.leastMemoryBytes > static_cast<double>(memory))
        return tooLarge(estimate, "memory", memory, limitInTheWay(estimate));
    return {};
}

/// What an earlier run has left in the `workFolder` is part of the estimate.
Status checkDisk(const Estimate& estimate, const std::filesystem::path& folder,
                 const std::filesystem::path& workFolder) {
    std::error_code ignored;
    const std::uint64_t free = std::filesystem::space(folder, ignored).available;
    double kept = 0;
    for (const auto& entry : std::filesystem::directory_iterator(workFolder, ignored))
        kept += static_cast<double>(factsOf(entry.path()).value_or(FileFacts()).size);
    return estimate.diskBytes > static_cast<double>(free) + kept ? tooLarge(estimate, "disk", free) : Status();
}

} // namespace

Estimate estimateSolving(const Rules& rules, const SolveOptions& options) {
    const double most = std::min(shareOfFreeMemory * static_cast<double>(availableMemory()),
                                 static_cast<double>(options.memoryBytes.value_or(UINT64_MAX)));
    return estimateSolving(rules, options.threads, options.method.value_or(chooseMethod(rules)), most);
}

Status checkSolvableHere(const Rules& rules, unsigned threads) {
    if (Status solvable = checkSolvable(rules); !solvable) return solvable;
    return checkMemory(estimateSolving(rules, SolveOptions{.threads = threads}), std::nullopt);
}

Result<std::vector<CensusLayer>> solve(const Rules& rules, const std::filesystem::path& folder,
                                       const SolveOptions& options) {
    if (const Status solvable = checkSolvable(rules); !solvable) return solvable.error();
    const Estimate estimate = estimateSolving(rules, options);
    if (const Status fits = checkMemory(estimate, options.memoryBytes); !fits) return fits.error();
    const bool byLayers = estimate.method == SolveMethod::layers;
    const TableVersion version = byLayers ? TableVersion::rows : TableVersion::cubes;
    const std::filesystem::path path = folder / tableFileName(rules, version);
    const std::filesystem::path workFolder = layered::WorkFolder::beside(path);

    if (const Status made = makeFolder(folder); !made) return made.error();
    // Opening the draft frees the space of one that a killed run left.
    auto draft = DraftFile::open(path);
    if (!draft) return draft.error();
    if (const Status fits = checkDisk(estimate, folder, workFolder); !fits) return fits.error();

    try {
        TableWriter writer(*std::move(draft), fingerprint(rules), version);
        return byLayers ? layered::solveByLayers(rules, options, estimate.memoryBytes, workFolder, std::move(writer))
                        : Solver(rules, options, estimate, std::move(writer)).run();
    } catch (const std::bad_alloc&) {
        return error("memory ran out; solving this game takes about {}", formatBytes(estimate.memoryBytes));
    }
}

std::string_view solverInstructions() {
    return kernels::instructionSet();
}

} // namespace bagh
