#pragma once

#include "engine/support/random.hpp"
#include "protocol/views/json.hpp"
#include "tools/play/lobby/lobby.hpp"

#include <deque>

namespace bagh::test {

inline constexpr ClientId owner = 1;
inline constexpr ClientId guest = 2;
inline constexpr ClientId stranger = 3;

/// A lobby whose host is plain lists: its work runs when a test says so, and its clock stands still.
class Club final : public Host {
public:
    explicit Club(std::size_t maxRooms = defaultMaxRooms);

    /// The answer to a request, after all the work that it led to.
    Json ask(ClientId client, const std::string& type, const std::string& fields = "{}");

    /// The code of the answer's refusal, which must be in the catalogue; empty if there is none.
    std::string refusal(ClientId client, const std::string& type, const std::string& fields = "{}");

    /// Sends a request, and leaves its work waiting. Gives its number.
    int post(ClientId client, const std::string& type, const std::string& fields = "{}");
    [[nodiscard]] Json answerTo(ClientId client, int request);
    void work();

    /// The client's game, as it was last told.
    [[nodiscard]] Json game(ClientId client);

    /// Each of the `moves` must be taken.
    void play(ClientId client, std::string_view moves);
    std::string tryMove(ClientId client, std::string_view move);

    // Each gives the `refusal`.
    std::string propose(ClientId client, std::string_view proposal);
    std::string answer(ClientId client, std::string_view proposal, bool accepts);

    /// Lets time go by, with the ticks that a server would give.
    void pass(Milliseconds time);

    /// Opens the games that another lobby has saved, as a restart does.
    void restoreFrom(const Club& earlier);

    /// Seats the owner with the goats and the guest with the tigers, and gives the answers that they got.
    std::pair<Json, Json> openRoom(const std::string& rules = "null");

    void send(ClientId client, std::string message) override { inboxes[client].push_back(Json::parse(message)); }
    void expectPings(ClientId client) override { pinging.insert(client); }
    Status store(std::span<const SavedGame> changes) override;
    void start(Work task, std::stop_source stop) override { waiting.emplace_back(std::move(task), std::move(stop)); }
    [[nodiscard]] bool isBusy() const override { return busy; }
    [[nodiscard]] std::shared_ptr<const Tables> tables(const Rules& rules) override;
    [[nodiscard]] std::optional<TableCost> tableCost(const Rules&) const override { return TableCost{2e6, 1e6}; }
    void buildTables(const Rules&) override { ++builds; }
    void stopBuilding() override { --builds; }
    [[nodiscard]] std::int64_t now() const override { return clock; }
    [[nodiscard]] Milliseconds steadyTime() const override { return steady; }
    [[nodiscard]] std::uint64_t random() override { return random_.next(); }

    std::map<ClientId, std::vector<Json>> inboxes;
    std::map<std::string, std::string> saved;
    std::set<ClientId> pinging;
    std::deque<std::pair<Work, std::stop_source>> waiting;
    std::string tableFolder; ///< empty for none
    std::int64_t clock = 1'700'000'000;
    Milliseconds steady{0};
    int builds = 0;
    bool busy = false;
    bool diskIsFull = false;
    Lobby lobby;

private:
    Random random_{1};
    Searcher searcher_{1};
    int lastRequest_ = 0;
};

/// A value as JSON, but a string without its quotes.
[[nodiscard]] inline std::string text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// The fields that claim the seat of an answer.
[[nodiscard]] inline std::string seatOf(const Json& seating) {
    return Json{{"code", seating["game"]["code"]}, {"token", seating["token"]}}.dump();
}

[[nodiscard]] inline std::string history(Club& club, ClientId client) {
    return text(club.game(client)["history"]);
}

} // namespace bagh::test
