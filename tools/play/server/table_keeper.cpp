#include "tools/play/server/table_keeper.hpp"

#include "engine/system/processors.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/console.hpp"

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

void TableKeeper::build(const Rules& rules, Listener listener) {
    builder_ = std::jthread(
        [rules, folder = settings_.tableFolder(), listener = std::move(listener)](const std::stop_token& stop) {
            lowerThreadPriority();
            double reported = 0;
            const auto onProgress = [&](SolveProgress progress) {
                if (stop.stop_requested()) throw Stopped();
                if (progress.share >= reported + reportedStep) listener.advanced(reported = progress.share);
            };
            try {
                const auto solved = solve(rules, folder, {.threads = processorCount(), .onProgress = onProgress});
                listener.ended(solved ? Status() : solved.error());
            } catch (const Stopped&) {
                listener.ended({});
            }
        });
}

} // namespace bagh
