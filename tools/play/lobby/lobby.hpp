#pragma once

#include "tools/play/lobby/events/events.hpp"
#include "tools/play/lobby/seating.hpp"
#include "tools/play/lobby/table_builds.hpp"

namespace bagh {

inline constexpr int messagesVersion = 1;
inline constexpr Milliseconds tickInterval{200};
inline constexpr std::size_t maxFileBytes = std::size_t{128} << 10;
inline constexpr std::size_t maxMessageBytes = std::size_t{176} << 10; ///< enough for a file in base64

/// All the logic behind the page: JSON requests come in, and answers and news go out through the `Host`. It has no
/// threads, sockets, files or clock of its own, and is called from one thread. docs/messages.md lists the messages.
class Lobby {
public:
    Lobby(Host& host, LobbyOptions options) : state_{host, std::move(options)} {}

    /// Takes back a game or an event that the host was given to save.
    Status restore(std::string_view line);
    [[nodiscard]] TableBuilds& builds() { return builds_; }

    void connect(ClientId id, Visitor visitor) { state_.clients.emplace(id, Client{id, std::move(visitor)}); }
    void receive(ClientId id, std::string_view message);
    void disconnect(ClientId id);

    /// To be called every few seconds.
    void tidy();

    /// To be called at every `tickInterval`, for the clocks.
    void tick();

private:
    Json route(Client& client, const Fields& request);
    [[nodiscard]] Json hello() const;

    LobbyState state_;
    Referee referee_{state_};
    Seating seating_{state_, referee_};
    Events events_{state_, referee_};
    TableBuilds builds_{state_};
};

} // namespace bagh
