#include "tools/embed/python/native/batch.hpp"
#include "tools/embed/python/native/kept_game.hpp"
#include "tools/embed/python/native/observation.hpp"

namespace bagh::python {
namespace {

/// The arrays that a step fills.
struct BatchArrays {
    Array<std::int8_t> observations;
    Array<bool> masks;
    Array<std::int8_t> sides;
    Array<float> rewards;
    Array<bool> done;
    Array<bool> truncated;
    bool filled = false;
};

std::vector<Game> startsOf(const std::vector<KeptGame>& games) {
    if (games.empty()) refuse({"a batch needs a game to start from"});
    std::vector<Game> starts;
    for (const KeptGame& kept : games) {
        if (kept.rules()->key() != games.front().rules()->key())
            refuse(error("start {} has other rules than the first", starts.size()));
        if (kept.game().isOver())
            refuse(error("start {}: the game is over ({})", starts.size(), reasonText(kept.game().ending())));
        starts.push_back(kept.game());
    }
    return starts;
}

class GuardedBatch {
public:
    GuardedBatch(const std::vector<KeptGame>& starts, std::size_t size, std::size_t maxPlies, std::uint64_t seed)
        : batch_(startsOf(starts), size, maxPlies, seed), rules_(starts.front().rules()) {}

    void show(BatchArrays& arrays) {
        const Busy busy = claim();
        batch_.show(outputOf(arrays));
        arrays.filled = true;
    }

    void step(const Array<const std::int64_t>& chosen, BatchArrays& arrays) {
        constexpr std::size_t rowsWorthARelease = 256;
        const Busy busy = claim();
        std::optional<nb::gil_scoped_release> released;
        if (batch_.size() >= rowsWorthARelease) released.emplace();
        orRefuse(batch_.step(cellsOf(chosen, batch_.size()), outputOf(arrays)));
        arrays.filled = true;
    }

    void chooseAtRandom(const Array<std::int64_t>& chosen) {
        const Busy busy = claim();
        batch_.chooseAtRandom(cellsOf(chosen, batch_.size()));
    }

    KeptGame game(std::size_t row) {
        const Busy busy = claim();
        if (row >= batch_.size()) throw nb::index_error("there is no such row");
        return {rules_, batch_.game(row)};
    }

private:
    Busy claim() { return {busy_, "another thread is stepping this batch"}; }

    [[nodiscard]] Batch::Output outputOf(const BatchArrays& arrays) const {
        const std::size_t rows = batch_.size();
        return {cellsOf(arrays.observations, rows * observationSize(rules_->rules().board())),
                cellsOf(arrays.masks, rows * batch_.actions().size()),
                cellsOf(arrays.sides, rows),
                cellsOf(arrays.rewards, rows),
                cellsOf(arrays.done, rows),
                cellsOf(arrays.truncated, rows)};
    }

    Batch batch_;
    std::shared_ptr<SharedRules> rules_;
    bool busy_ = false;
};

} // namespace

void bindBatch(nb::module_& module) {
    nb::class_<BatchArrays>(module, "BatchArrays")
        .def(nb::init<Array<std::int8_t>, Array<bool>, Array<std::int8_t>, Array<float>, Array<bool>, Array<bool>>())
        .def_ro("filled", &BatchArrays::filled);
    nb::class_<GuardedBatch>(module, "Batch")
        .def(nb::init<const std::vector<KeptGame>&, std::size_t, std::size_t, std::uint64_t>())
        .def("show", &GuardedBatch::show)
        .def("step", &GuardedBatch::step)
        .def("choose_at_random", &GuardedBatch::chooseAtRandom)
        .def("game", &GuardedBatch::game);
}

} // namespace bagh::python
