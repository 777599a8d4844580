#include "engine/tables/solver/layered/layer_solver.hpp"

#include "engine/tables/solver/layered/blocks.hpp"
#include "engine/tables/solver/layered/captures.hpp"
#include "engine/tables/solver/layered/needs.hpp"
#include "engine/tables/solver/layered/retrograde.hpp"
#include "engine/tables/solver/layered/work_folder.hpp"

#include <cmath>

namespace bagh::layered {
namespace {

using Part = WorkFolder::Part;

/// A step of a layer's work, with the shares of the layer's time that come before it and after it.
struct Step {
    std::string_view name;
    double from = 0;
    double to = 0;
};

constexpr Step capturesStep{"captures", 0, 0.1};
constexpr Step tigersStep{"tigers' wins", 0.1, 0.25};
constexpr Step goatsStep{"goats' wins", 0.25, 0.85};
constexpr Step valuesStep{"packing", 0.85, 0.93};
constexpr Step landingsStep{"packing", 0.93, 1};

/// Of the whole time, for joining the layers into one file.
constexpr double joiningShare = 0.02;

class LayerSolver {
public:
    LayerSolver(const Rules& rules, const SolveOptions& options, double memoryBytes,
                const std::filesystem::path& folder)
        : rules_(rules), options_(options), memoryBytes_(memoryBytes), geometry_(rules), folder_(geometry_, folder),
          workers_(options.threads, [this](double share) { report(share); }) {}

    std::vector<CensusLayer> run(TableWriter& writer) {
        const std::vector<LayerNeeds> layers = unfinishedLayers();
        double positions = 0;
        for (const LayerNeeds& layer : layers)
            positions += layer.positions;
        for (const LayerNeeds& layer : layers) {
            layerShare_ = (1 - joiningShare) * layer.positions / positions;
            solveLayer(layer);
            doneShare_ += layerShare_;
        }
        layerShare_ = 1 - doneShare_;
        std::vector<CensusLayer> census = join(writer);
        folder_.clear();
        if (!options_.census) census.clear();
        return census;
    }

private:
    void report(double share) {
        // Rounding must not take it back.
        progress_.share =
            std::clamp(doneShare_ + (layerShare_ * std::lerp(step_.from, step_.to, share)), progress_.share, 1.0);
        progress_.step = step_.name;
        if (options_.onProgress) options_.onProgress(progress_);
    }

    /// A layer's landings are needed only while the one above it is unfinished.
    std::vector<LayerNeeds> unfinishedLayers() {
        std::vector<LayerNeeds> layers = needsByLayer(rules_, options_.threads);
        step_ = {"checking"};
        bool isRead = false;
        for (auto layer = layers.end(); layer != layers.begin();) {
            const int goats = (--layer)->goats;
            progress_.goats = goats;
            report(0);
            isRead = !folder_.hasSound(Part::values, goats) || (isRead && !folder_.hasSound(Part::landings, goats));
            if (isRead) continue;
            layer = layers.erase(layer);
            ++progress_.layersKept;
        }
        return layers;
    }

    void solveLayer(const LayerNeeds& needs) {
        const int goats = needs.goats;
        const Shape shape(geometry_, goats);
        progress_.goats = goats;
        const auto room = static_cast<std::uint64_t>(
            std::ceil(std::max(memoryBytes_ - programBytes(options_.threads) - needs.workingBytes, 0.0)));
        Sheet tigers(shape, 1, room, folder_.overflow(Part::values));
        const auto landings = goats == rules_.goats()
                                  ? nullptr
                                  : std::make_unique<Sheet>(shape, landingCopies(rules_), room - tigers.bytesInMemory(),
                                                            folder_.overflow(Part::landings));
        step_ = capturesStep;
        if (goats == fewestGoats(rules_)) {
            scoreCaptures(shape, nullptr, tigers, landings.get(), workers_);
        } else {
            const TableReader below = folder_.open(Part::landings, goats - 1);
            scoreCaptures(shape, &below, tigers, landings.get(), workers_);
        }

        step_ = tigersStep;
        const auto retrograde = Retrograde::make(shape, tigers, landings.get(), workers_);
        retrograde->findWins(Side::tigers);
        step_ = goatsStep;
        retrograde->findWins(Side::goats);

        const auto pack = [&](Part part, const Sheet& sheet, Side toMove) {
            TableWriter writer = folder_.create(part, goats);
            const auto addDraws = [&](const Row& row, const TigerBits::Layout& layout, std::span<Score> scores) {
                retrograde->addDraws(toMove, row, layout, scores);
            };
            packSheet(shape, sheet, addDraws, workers_, writer);
            if (part == Part::values) orFault(writer.add(encodeCensus(retrograde->census())));
            orFault(writer.finish());
        };
        step_ = valuesStep;
        pack(Part::values, tigers, Side::tigers);
        step_ = landingsStep;
        if (landings) pack(Part::landings, *landings, Side::goats);
        folder_.remove(Part::landings, goats - 1);
    }

    /// Gives the census: the goats' turn and then the tigers', each by captures.
    std::vector<CensusLayer> join(TableWriter& writer) {
        const Split& split = geometry_.split;
        step_ = {"joining", 0, 1};
        Bytes head;
        appendNumber(head, split.low().bits());
        orFault(writer.add(head));

        std::vector<CensusLayer> census;
        for (int goats = fewestGoats(rules_); goats <= rules_.goats(); ++goats) {
            progress_.goats = goats;
            const TableReader layer = folder_.open(Part::values, goats);
            const std::size_t rows = split.rowCount(goats);
            for (std::size_t row = 0; row < rows; ++row) {
                if (row % rowsPerBatch == 0)
                    report(static_cast<double>(split.firstSection(goats) + row) /
                           static_cast<double>(split.sectionCount()));
                orFault(writer.add(readFinished(layer, row)));
            }
            for (const CensusLayer& turn : decodeCensus(readFinished(layer, rows), rules_.goats() - goats))
                census.push_back(turn);
        }
        orFault(writer.finish());
        std::ranges::sort(census, {}, [](const CensusLayer& each) { return std::pair(each.toMove, each.captured); });
        return census;
    }

    const Rules& rules_;
    const SolveOptions& options_;
    double memoryBytes_;
    Geometry geometry_;
    WorkFolder folder_;
    RowWorkers workers_;

    SolveProgress progress_;
    Step step_;
    double doneShare_ = 0;  ///< of the time of this run
    double layerShare_ = 0; ///< the same, for the layer in hand
};

} // namespace

Result<std::vector<CensusLayer>> solveByLayers(const Rules& rules, const SolveOptions& options, double memoryBytes,
                                               const std::filesystem::path& workFolder, TableWriter writer) {
    try {
        return LayerSolver(rules, options, memoryBytes, workFolder).run(writer);
    } catch (const Fault& fault) {
        return Error{fault.what()};
    }
}

} // namespace bagh::layered
