#include "engine/support/parallel.hpp"
#include "engine/support/text.hpp"
#include "engine/system/processors.hpp"
#include "engine/system/user_folders.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solvable.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/embed/python/native/kept_game.hpp"
#include "tools/embed/python/native/labels.hpp"

#include <atomic>

namespace bagh::python {
namespace {

using Folder = std::filesystem::path;
using ValuePair = std::pair<std::string_view, std::optional<int>>;

/// Ends work that nobody waits for any more.
void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) throw std::runtime_error("stopped");
}

ValuePair pairOf(Value value) {
    return {verdictName(value.verdict), value.plies};
}

bool hasSoundTables(const Rules& rules, const Folder& folder) {
    const auto tables = Tables::open(folder, rules);
    return tables && *tables && (*tables)->checkBytes();
}

/// `hear` is None, or takes the share of the work that is done.
void solveInto(const SharedRules& shared, const Folder& folder, unsigned threads, bool force, nb::handle hear) {
    std::atomic<double> share = 0;
    double heard = 0;
    const auto passOn = [&] {
        if (!hear.is_none() && heard != share) hear(heard = share);
    };
    const auto work = [&](const std::stop_token& stop) {
        if (!force && hasSoundTables(shared.rules(), folder)) return;
        const auto onProgress = [&](SolveProgress at) {
            throwIfStopped(stop);
            share = at.share;
        };
        orRefuse(solve(shared.rules(), folder, {.threads = threads, .onProgress = onProgress}));
        share = 1;
    };
    interruptibly(work, passOn);
}

/// Fills `labels` with `label(row)`, and raises for the first row that fails.
template <typename Label>
void labelRows(std::span<std::int8_t> labels, unsigned threads, Label label) {
    interruptibly([&](const std::stop_token& stop) {
        orRefuse(tryEachInParallel(labels.size(), threads, [&](std::size_t row) -> Status {
            throwIfStopped(stop);
            const Result<std::int8_t> found = label(row);
            if (!found) return error("row {}: {}", row, found.error().message);
            labels[row] = *found;
            return {};
        }));
    });
}

class OpenTables {
public:
    OpenTables(std::shared_ptr<SharedRules> shared, const Folder& folder) : shared_(std::move(shared)) {
        orRefuse(checkSolvable(rules()));
        tables_ = orRefuse(Tables::open(folder, rules()));
        if (!tables_)
            refuse(
                error("{} has no tables for {} with {} goats and {} captures; Tables.solve or 'bagh solve' makes them",
                      quote(folder.string(), 160), rules().variant().name, rules().goats(), rules().captures()));
    }

    [[nodiscard]] Folder path() const { return tables_->path(); }

    /// Raises unless the tables' values are exact under these rules.
    void check(const SharedRules& shared) const {
        const Rules& other = shared.rules();
        if (!checkSolvable(other) || tableFileName(other) != tableFileName(rules()))
            refuse(error("these tables are for {} with {} goats and {} captures, and not for {} with {} and {}",
                         rules().variant().name, rules().goats(), rules().captures(), other.variant().name,
                         other.goats(), other.captures()));
        if (other.repetition() == Repetition::forbid)
            refuse(
                {"the tables are not exact where repetition is forbidden; give a FEN for its value without the ban"});
    }

    [[nodiscard]] KeptGame gameAt(std::string_view position) const {
        const Rules free(rules().variant(), {rules().goats(), rules().captures(), Repetition::off});
        return {shared_, orRefuse(readGame(free, position))};
    }

    [[nodiscard]] ValuePair value(const KeptGame& kept) const {
        if (kept.game().isOver() && !winner(kept.game().ending())) return pairOf({});
        const Position position = kept.game().position();
        const nb::gil_scoped_release released;
        return pairOf(orRefuse(tables_->probeMoves(position)).value);
    }

    [[nodiscard]] std::vector<std::pair<MoveObject, ValuePair>> moveValues(const KeptGame& kept) const {
        std::vector<std::pair<MoveObject, ValuePair>> values;
        if (kept.game().isOver()) return values;
        const Valuation valuation = [&, position = kept.game().position()] {
            const nb::gil_scoped_release released;
            return orRefuse(tables_->probeMoves(position));
        }();
        for (const auto& [move, value] : valuation.moves)
            values.emplace_back(kept.rules()->objectOf(move), pairOf(value));
        return values;
    }

    void labelFens(const std::vector<std::string>& fens, const Array<std::int8_t>& values, unsigned threads) const {
        labelRows(cellsOf(values, fens.size()), threads, [&](std::size_t row) {
            const auto game = readGame(rules(), fens[row]);
            return game ? labelOf(*tables_, {game->position()}) : game.error();
        });
    }

    void labelObservations(const Array<const std::int8_t>& observations, const Array<std::int8_t>& values,
                           const std::optional<Array<std::int8_t>>& actionValues, unsigned threads) const {
        const Actions& actions = shared_->actions();
        const std::size_t rows = values.size();
        const std::size_t cells = observationSize(rules().board());
        const auto seen = cellsOf(observations, rows * cells);
        const auto labels = actionValues ? cellsOf(*actionValues, rows * actions.size()) : std::span<std::int8_t>();
        labelRows(cellsOf(values, rows), threads, [&](std::size_t row) -> Result<std::int8_t> {
            const auto sight = readObservation(rules(), seen.subspan(row * cells, cells));
            if (!sight) return sight.error();
            if (labels.empty()) return labelOf(*tables_, *sight);
            return labelActions(*tables_, actions, *sight, labels.subspan(row * actions.size(), actions.size()));
        });
    }

private:
    [[nodiscard]] const Rules& rules() const { return shared_->rules(); }

    std::shared_ptr<SharedRules> shared_;
    std::shared_ptr<const Tables> tables_;
};

} // namespace

void bindTables(nb::module_& module) {
    module.attr("illegal_label") = illegalLabel;
    module.def("data_folder", dataFolder)
        .def("processor_count", processorCount)
        .def("solve", solveInto, nb::arg("rules"), nb::arg("folder"), nb::arg("threads"), nb::arg("force"),
             nb::arg("hear").none(),
             nb::sig("def solve(rules: Rules, folder: pathlib.Path, threads: int, force: bool, hear: object) -> None"));
    nb::class_<OpenTables>(module, "Tables")
        .def(nb::init<std::shared_ptr<SharedRules>, const Folder&>(),
             nb::sig("def __init__(self, rules: Rules, folder: pathlib.Path, /) -> None"))
        .def_prop_ro("path", &OpenTables::path)
        .def("check", &OpenTables::check)
        .def("game_at", &OpenTables::gameAt)
        .def("value", &OpenTables::value)
        .def("move_values", &OpenTables::moveValues)
        .def("label_fens", &OpenTables::labelFens)
        .def("label_observations", &OpenTables::labelObservations, nb::arg("observations"), nb::arg("values"),
             nb::arg("action_values").none(), nb::arg("threads"));
}

} // namespace bagh::python
