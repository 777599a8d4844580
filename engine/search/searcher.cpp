#include "engine/search/searcher.hpp"

#include "engine/search/deepening.hpp"

#include <algorithm>
#include <new>

namespace bagh {
namespace {

Report finishedGame(const Game& game, const SearchOptions& options) {
    const bool lost = winner(game.ending()).has_value();
    Line line{.score = lost ? lossIn(0) : drawScore};
    if (options.tables) line.exact = lost ? Value{Verdict::loss, 0} : Value{};
    return {.lines = {line}};
}

/// What is left of the limits after `spent`.
Limits remainder(Limits limits, Microseconds spent) {
    const auto gone = std::chrono::ceil<Milliseconds>(spent);
    if (limits.moveTime) *limits.moveTime -= gone;
    if (limits.clock) limits.clock->remaining -= gone;
    return limits;
}

} // namespace

struct Searcher::Memory {
    HashTable table;
    std::vector<MoveHistory> histories; ///< by thread
    std::optional<HashTable> smallTable;
};

Searcher::Searcher(std::size_t hashMiB) : memory_(std::make_unique<Memory>(Memory{HashTable(hashMiB), {}})) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

Status Searcher::resizeHash(std::size_t hashMiB) {
    const std::uint64_t availableMiB = availableMemory() >> 20;
    try {
        if (hashMiB > availableMiB) throw std::bad_alloc();
        *this = Searcher(hashMiB);
    } catch (const std::bad_alloc&) {
        return error("a hash table of {} MiB does not fit in memory; about {} MiB are free", hashMiB, availableMiB);
    }
    return {};
}

void Searcher::clear() {
    memory_->table.clear();
    memory_->histories.clear();
}

Report Searcher::search(const Game& game, const Limits& limits, const SearchOptions& options,
                        const SearchControl& control) {
    if (game.isOver()) {
        Report report = finishedGame(game, options);
        if (control.onReport) control.onReport(report);
        return report;
    }

    if (options.level < fullStrength) {
        // A weak level remembers nothing, and so plays alike whatever the hash size and whatever was searched before.
        HashTable& table = memory_->smallTable ? *memory_->smallTable : memory_->smallTable.emplace(1);
        table.clear();
        std::array<MoveHistory, 1> history;
        return Deepening(game, limits, options, control, table, history).run();
    }

    memory_->table.age();
    memory_->histories.resize(std::clamp(options.threads, 1U, maxSearchThreads));
    Report report = Deepening(game, limits, options, control, memory_->table, memory_->histories).run();
    if (!report.tableFault) return report;

    clear();
    const std::optional<Error> fault = report.tableFault;
    SearchOptions unaided = options;
    unaided.tables = nullptr;
    SearchControl warned = control;
    warned.onReport = [&](Report found) {
        found.tableFault = fault;
        if (control.onReport) control.onReport(found);
    };
    report = search(game, remainder(limits, report.elapsed), unaided, warned);
    report.tableFault = fault;
    return report;
}

} // namespace bagh
