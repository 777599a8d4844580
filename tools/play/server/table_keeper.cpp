#include "tools/play/server/table_keeper.hpp"

#include "engine/tables/solver/solver.hpp"
#include "tools/cli/console.hpp"
#include "tools/play/server/workers.hpp"

namespace bagh {
namespace {

constexpr double reportedStep = 0.01;

struct Stopped : std::exception {};

} // namespace

std::shared_ptr<const Tables> TableKeeper::find(const Rules& rules) {
    const OpenedTables tables = cache_.open(settings_, rules);
    if (tables) return *tables;
    if (toldFaults_.insert(tables.error().message).second) printError(tables.error());
    return nullptr;
}

unsigned TableKeeper::threads() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void TableKeeper::build(const Rules& rules, Listener listener) {
    builder_ = std::jthread(
        [rules, folder = settings_.tableFolder(), listener = std::move(listener)](const std::stop_token& stop) {
            yieldToPlayers();
            double reported = 0;
            const auto onProgress = [&](SolveProgress progress) {
                if (stop.stop_requested()) throw Stopped();
                if (progress.share >= reported + reportedStep) listener.advanced(reported = progress.share);
            };
            try {
                const auto solved = solve(rules, folder, {.threads = threads(), .onProgress = onProgress});
                listener.ended(solved ? Status() : solved.error());
            } catch (const Stopped&) {
                listener.ended({});
            }
        });
}

} // namespace bagh
