#pragma once

#include "engine/search/searcher.hpp"

#include <chrono>
#include <functional>
#include <span>
#include <stop_token>
#include <string>

namespace bagh {

using ClientId = std::uint64_t;

/// What the host knows of whoever is at the other end.
struct Visitor {
    std::string address;
    bool isOwner = false; ///< runs the server, and so may build tables and open any number of its games
};

/// Slow work, which touches nothing of the lobby's. It returns what is then to be done on the lobby's thread.
using Work = std::function<std::function<void()>(Searcher&, const std::stop_token&)>;

struct SavedGame {
    std::string code;
    std::string line; ///< in place of the last under that code; empty for a game that is gone
};

struct TableCost {
    double memoryBytes = 0;
    double diskBytes = 0;
    bool fits = true; ///< in the memory that is free
};

/// All that a `Lobby` needs of the world: a server gives it sockets, threads and files, and a test plain lists.
/// No call may call back into the lobby before it returns.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual void send(ClientId client, std::string message) = 0;

    /// The client has begun to send pings, so a few seconds of silence mean that it is gone.
    virtual void expectPings(ClientId client) = 0;

    /// Makes all of the changes outlive the process, or none.
    virtual Status store(std::span<const SavedGame> changes) = 0;

    /// After a stop, the work should end soon or never start, and what it returns may be dropped.
    virtual void start(Work work, std::stop_source stop) = 0;

    /// Whether more work would have to wait.
    [[nodiscard]] virtual bool isBusy() const = 0;

    /// Null if there are none.
    [[nodiscard]] virtual std::shared_ptr<const Tables> tables(const Rules& rules) = 0;

    /// Of a game that can be solved. Nothing if this host cannot build tables.
    [[nodiscard]] virtual std::optional<TableCost> tableCost(const Rules& rules) const = 0;

    /// Reports to `TableBuilds::advanced`, and last to `TableBuilds::ended`.
    virtual void buildTables(const Rules& rules) = 0;
    virtual void stopBuilding() = 0;

    /// In seconds since 1970.
    [[nodiscard]] virtual std::int64_t now() const {
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
    }

    /// From any start, and never backwards.
    [[nodiscard]] virtual Milliseconds steadyTime() const {
        return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    }

    /// Bits that nobody can guess.
    [[nodiscard]] virtual std::uint64_t random() = 0;
};

} // namespace bagh
