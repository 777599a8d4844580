#pragma once

#include "protocol/settings/settings.hpp"
#include "tools/play/lobby/fields.hpp"
#include "tools/play/lobby/ration.hpp"
#include "tools/play/lobby/rooms.hpp"

namespace bagh {

inline constexpr int messagesVersion = 1;
inline constexpr std::size_t maxMessageBytes = std::size_t{64} << 10;
inline constexpr std::size_t maxMessagesInTenSeconds = 500;
inline constexpr std::size_t maxGuessesInMinute = 10;

struct LobbyOptions {
    Settings settings;                             ///< the variants, the default rules and the search's options
    Limits limits{.moveTime = Milliseconds(1000)}; ///< of each of the computer's moves
    int level = firstLevel;                        ///< which the page offers first
    std::size_t maxRooms = defaultMaxRooms;
    bool hasDistantPlay = true;
};

/// All the logic behind the page: JSON requests come in, and answers and news go out through the `Host`. It has no
/// threads, sockets, files or clock of its own, and is called from one thread. docs/messages.md lists the messages.
class Lobby {
public:
    Lobby(Host& host, LobbyOptions options);

    Status restore(std::string_view line) { return rooms_.restore(line); }

    void connect(ClientId id, Visitor visitor);
    void receive(ClientId id, std::string_view message);
    void disconnect(ClientId id);

    /// To be called every few seconds.
    void tidy();

    void buildAdvanced(double share);
    void buildEnded(const Status& status);

private:
    using Answer = nlohmann::ordered_json;
    using Thought = std::function<Answer(Searcher&, const std::stop_token&)>;

    /// A request that is being worked on. A client has one at a time.
    struct Errand {
        std::int64_t request = 0;
        std::stop_source stop;
    };

    struct Client {
        ClientId id = 0;
        Visitor visitor;
        Ration messages{maxMessagesInTenSeconds, 10};
        std::int64_t request = 0; ///< the number of the one in hand
        Rooms::Entry* entry = nullptr;
        std::string token;
        std::optional<Errand> errand;
    };

    /// A request's handler gives its answer, or null if that will come later.
    using Handler = Answer (Lobby::*)(Client&, const Fields&);
    [[nodiscard]] static Handler handlerOf(std::string_view type);

    // lobby.cpp
    Answer hello(Client& client, const Fields& request);
    Answer exercises(Client& client, const Fields& request);
    Answer exercise(Client& client, const Fields& request);
    void reply(const Client& client, std::int64_t request, Answer answer);
    void refuse(const Client& client, std::int64_t request, const Refusal& refusal);
    void defer(Client& client, std::function<std::function<Answer(Client&)>(Searcher&, const std::stop_token&)> work);

    // playing.cpp
    Answer create(Client& client, const Fields& request);
    Answer import(Client& client, const Fields& request);
    Answer join(Client& client, const Fields& request);
    Answer resume(Client& client, const Fields& request);
    Answer leave(Client& client, const Fields& request);
    Answer remove(Client& client, const Fields& request);
    Answer move(Client& client, const Fields& request);
    Answer propose(Client& client, const Fields& request);
    Answer answer(Client& client, const Fields& request);
    Answer resign(Client& client, const Fields& request);
    Answer record(Client& client, const Fields& request);
    [[nodiscard]] static Rooms::Entry& entryOf(const Client& client);
    Answer act(Client& client, const std::function<void(Room&, Side)>& action);
    Answer seat(Client& client, Rooms::Entry& entry, std::string token);
    void unseat(Client& client);
    [[nodiscard]] Answer viewFor(const Client& client) const;
    void announce(const Rooms::Entry& entry, ClientId except = 0);
    void change(Rooms::Entry& entry, Room room);
    void prompt(Rooms::Entry& entry);

    // coaching.cpp
    Answer rules(Client& client, const Fields& request);
    Answer position(Client& client, const Fields& request);
    Answer advise(Client& client, const Fields& request);
    Answer review(Client& client, const Fields& request);
    Answer tables(Client& client, const Fields& request);
    Answer build(Client& client, const Fields& request);
    Answer stopBuilding(Client& client, const Fields& request);
    [[nodiscard]] Game gameAskedFor(const Client& client, const Fields& request);
    void consult(Client& client, Thought thought);
    [[nodiscard]] SearchOptions aidsFor(const Rules& rules);
    void broadcast(const Answer& news);

    Host& host_;
    LobbyOptions options_;
    Rooms rooms_;
    std::map<ClientId, Client> clients_;
    std::map<std::string, Ration> guesses_; ///< of wrong codes, by address
    std::optional<double> buildShare_;
};

} // namespace bagh
