#pragma once

#include "engine/system/this_process.hpp"
#include "tools/play/lobby/lobby.hpp"
#include "tools/play/server/game_store.hpp"
#include "tools/play/server/gate.hpp"
#include "tools/play/server/table_keeper.hpp"
#include "tools/play/server/workers.hpp"

namespace bagh {

/// Joins a lobby to the web, the disk and the threads.
class Server final : public Host {
public:
    /// The `games` must have been loaded.
    Server(Web& web, GameStore& games, const LobbyOptions& options, std::size_t maxSearches);

    /// Serves until SIGINT or SIGTERM.
    void run(const Gate& gate);

    void send(ClientId client, std::string message) override { web_.send(client, std::move(message)); }
    void expectPings(ClientId client) override { web_.watchClosely(client); }
    Status store(std::span<const SavedGame> changes) override;
    void start(Work work, std::stop_source stop) override { workers_.start(std::move(work), std::move(stop)); }
    [[nodiscard]] bool isBusy() const override { return workers_.isBusy(); }
    [[nodiscard]] std::shared_ptr<const Tables> tables(const Rules& rules) override { return keeper_.find(rules); }
    [[nodiscard]] std::optional<TableCost> tableCost(const Rules& rules) const override;
    void buildTables(const Rules& rules) override;
    void stopBuilding() override { keeper_.stop(); }
    [[nodiscard]] std::uint64_t random() override { return secretNumber(); }

private:
    void flushRegularly(const std::stop_token& stop);

    /// Prints a fault, unless it is the same as the last.
    void report(const Status& status);

    Web& web_;
    GameStore& games_;
    std::string lastFault_;
    bool usesTables_;
    Lobby lobby_;
    TableKeeper keeper_;
    Workers workers_;
};

} // namespace bagh
