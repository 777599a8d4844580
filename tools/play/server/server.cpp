#include "tools/play/server/server.hpp"

#include "engine/support/text.hpp"
#include "engine/system/memory.hpp"
#include "engine/system/processors.hpp"
#include "engine/tables/solver/solver.hpp"
#include "tools/cli/console.hpp"

#include <mutex>

namespace bagh {
namespace {

constexpr std::chrono::seconds flushInterval{1};
constexpr std::chrono::seconds tidyInterval{5};

} // namespace

Server::Server(Web& web, GameStore& games, const LobbyOptions& options, std::size_t maxSearches)
    : web_(web), games_(games), usesTables_(options.settings.useTables), lobby_(*this, options),
      keeper_(options.settings), workers_(maxSearches, options.settings.hashMiB,
                                          [&web](std::function<void()> task) { web.post(std::move(task)); }) {
    for (const auto& [code, line] : games_.games())
        if (const Status restored = lobby_.restore(line); !restored)
            printError(error("the game {} stays unopened in {}: {}", quote(code), quote(games_.path().string(), 160),
                             restored.error().message));
    report(games_.maintain());
}

void Server::run(const Gate& gate) {
    const std::jthread flusher([this](const std::stop_token& stop) { flushRegularly(stop); });
    std::int64_t ticks = 0;
    web_.run({.answer = [&](const HttpRequest& request) { return gate.answer(request); },
              .opened = [&](ClientId id, const HttpRequest& request) { lobby_.connect(id, gate.visitor(request)); },
              .received = [&](ClientId id, std::string_view message) { lobby_.receive(id, message); },
              .closed = [&](ClientId id) { lobby_.disconnect(id); },
              .tick =
                  [&] {
                      lobby_.tick();
                      if (++ticks % (tidyInterval / tickInterval) != 0) return;
                      report(games_.maintain());
                      lobby_.tidy();
                  },
              .tickInterval = tickInterval});
}

void Server::flushRegularly(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex);
    while (!alarm.wait_for(lock, stop, flushInterval, [&] { return stop.stop_requested(); }))
        if (const Status flushed = games_.flush(); !flushed) web_.post([this, flushed] { report(flushed); });
}

Status Server::store(std::span<const SavedGame> changes) {
    const Status stored = games_.store(changes);
    if (stored) lastFault_.clear();
    report(stored);
    return stored;
}

void Server::report(const Status& status) {
    if (!status && std::exchange(lastFault_, status.error().message) != status.error().message)
        printError(status.error());
}

std::optional<TableCost> Server::tableCost(const Rules& rules) const {
    if (!usesTables_) return std::nullopt;
    const Estimate estimate = estimateSolving(rules, SolveOptions{.threads = processorCount()});
    return TableCost{estimate.memoryBytes, estimate.diskBytes,
                     estimate.memoryBytes <= static_cast<double>(availableMemory())};
}

void Server::buildTables(const Rules& rules) {
    keeper_.build(rules,
                  {[this](double share) { web_.post([this, share] { lobby_.builds().advanced(share); }); },
                   [this](const Status& status) { web_.post([this, status] { lobby_.builds().ended(status); }); }});
}

} // namespace bagh
