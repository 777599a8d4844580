#include "tools/play/server/table_keeper.hpp"

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/console.hpp"
#include "tools/play/server/workers.hpp"

namespace bagh {
namespace {

constexpr double reportedStep = 0.01;

struct Stopped : std::exception {};

} // namespace

std::shared_ptr<const Tables> TableKeeper::find(const Rules& rules) {
    const std::string name = tableFileName(rules);
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(settings_.tableFolder() / name, missing);
    if (missing) return nullptr;
    if (const auto known = opened_.find(name); known != opened_.end() && known->second.written == written)
        return known->second.tables;

    const auto tables = settings_.openTables(rules);
    if (!tables) printError(tables.error());
    return (opened_[name] = {written, tables ? *tables : nullptr}).tables;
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
