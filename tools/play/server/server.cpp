#include "tools/play/server/server.hpp"

#include "engine/support/text.hpp"
#include "engine/system/processors.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "tools/cli/console.hpp"

namespace bagh {
namespace {

constexpr std::chrono::seconds flushInterval{1};

} // namespace

Server::Server(Web& web, Journal journal, const LobbyOptions& options, std::size_t maxSearches)
    : web_(web), journal_(std::move(journal)), usesTables_(options.settings.useTables), lobby_(*this, options),
      keeper_(options.settings), workers_(maxSearches, options.settings.hashMiB,
                                          [&web](std::function<void()> task) { web.post(std::move(task)); }) {
    for (const auto& [code, line] : journal_.lines())
        if (const Status restored = lobby_.restore(line); !restored)
            printError(error("the game {} stays unopened in {}: {}", quote(code), quote(journal_.path().string(), 160),
                             restored.error().message));
}

void Server::run(const Gate& gate) {
    const std::jthread flusher([this](const std::stop_token& stop) { flushRegularly(stop); });
    web_.run({.answer = [&](const HttpRequest& request) { return gate.answer(request); },
              .opened = [&](ClientId id, const HttpRequest& request) { lobby_.connect(id, gate.visitor(request)); },
              .received = [&](ClientId id, std::string_view message) { lobby_.receive(id, message); },
              .closed = [&](ClientId id) { lobby_.disconnect(id); },
              .tick = [&] { lobby_.tidy(); }});
}

void Server::flushRegularly(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex);
    for (bool isLast = false; !isLast;) {
        isLast = alarm.wait_for(lock, stop, flushInterval, [&] { return stop.stop_requested(); });
        if (needsFlush_.exchange(false)) journal_.flush();
    }
}

Status Server::store(std::span<const SavedGame> changes) {
    Status saved;
    for (const auto& [code, line] : changes)
        if (saved) saved = line.empty() ? journal_.erase(code) : journal_.put(code, line);
    needsFlush_ = true;
    const std::string fault = saved ? "" : saved.error().message;
    if (std::exchange(lastFault_, fault) != fault && !saved) printError(saved.error());
    return saved;
}

std::optional<TableCost> Server::tableCost(const Rules& rules) const {
    if (!usesTables_) return std::nullopt;
    const Estimate estimate = estimateSolving(rules, processorCount());
    return TableCost{estimate.memoryBytes, estimate.diskBytes};
}

void Server::buildTables(const Rules& rules) {
    keeper_.build(rules,
                  {[this](double share) { web_.post([this, share] { lobby_.builds().advanced(share); }); },
                   [this](const Status& status) { web_.post([this, status] { lobby_.builds().ended(status); }); }});
}

} // namespace bagh
