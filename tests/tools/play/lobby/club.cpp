#include "tests/tools/play/lobby/club.hpp"

#include "engine/support/text.hpp"
#include "tools/play/terminal/words.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

Club::Club(std::size_t maxRooms) : lobby(*this, {.limits = {.nodes = 2000}, .maxRooms = maxRooms}) {
    lobby.connect(owner, {"127.0.0.1", true});
    lobby.connect(guest, {"192.0.2.1"});
    lobby.connect(stranger, {"192.0.2.2"});
}

int Club::post(ClientId client, const std::string& type, const std::string& fields) {
    Json request = Json::parse(fields);
    request["id"] = ++lastRequest_;
    request["type"] = type;
    lobby.receive(client, request.dump());
    return lastRequest_;
}

Json Club::answerTo(ClientId client, int request) {
    const std::vector<Json>& inbox = inboxes[client];
    for (std::size_t i = inbox.size(); i-- > 0;)
        if (inbox[i].value("id", -1) == request) return inbox[i];
    return nullptr;
}

void Club::work() {
    while (!waiting.empty()) {
        const auto [task, stop] = std::move(waiting.front());
        waiting.pop_front();
        task(searcher_, stop.get_token())();
    }
}

Json Club::ask(ClientId client, const std::string& type, const std::string& fields) {
    const int request = post(client, type, fields);
    work();
    Json answer = answerTo(client, request);
    REQUIRE(answer.is_object());
    return answer;
}

std::string Club::refusal(ClientId client, const std::string& type, const std::string& fields) {
    const Json answer = ask(client, type, fields);
    if (!answer.contains("error")) return "";
    const std::string key = text(answer["error"]["key"]);
    CHECK(say({key}) != key);
    return key.substr(key.find('.') + 1);
}

Json Club::game(ClientId client) {
    const std::vector<Json>& inbox = inboxes[client];
    for (std::size_t i = inbox.size(); i-- > 0;)
        if (inbox[i].contains("game")) return inbox[i]["game"];
    throw std::logic_error("the client has heard of no game");
}

std::string Club::tryMove(ClientId client, std::string_view move) {
    return refusal(client, "move", Json{{"move", move}, {"ply", game(client)["history"].size()}}.dump());
}

void Club::play(ClientId client, std::string_view moves) {
    for (const std::string_view move : splitWords(moves))
        REQUIRE(tryMove(client, move).empty());
}

std::string Club::propose(ClientId client, std::string_view proposal) {
    return refusal(client, "propose", Json{{"proposal", proposal}}.dump());
}

std::string Club::answer(ClientId client, std::string_view proposal, bool accepts) {
    return refusal(client, "answer", Json{{"proposal", proposal}, {"accept", accepts}}.dump());
}

void Club::pass(Milliseconds time) {
    for (const Milliseconds end = steady + time; steady < end; lobby.tick())
        steady = std::min(steady + tickInterval, end);
}

void Club::restoreFrom(const Club& earlier) {
    saved = earlier.saved;
    for (const auto& [code, line] : saved)
        if (!lobby.restore(line)) throw std::logic_error("a saved game does not open");
}

std::pair<Json, Json> Club::openRoom(const std::string& rules) {
    const Json first = ask(owner, "create", R"({"company":"distant","side":"goats","name":"A","rules":)" + rules + "}");
    return {first, ask(guest, "join", Json{{"code", first["game"]["code"]}, {"name", "B"}}.dump())};
}

Status Club::store(std::span<const SavedGame> changes) {
    if (diskIsFull) return error("the disk is full");
    for (const auto& [code, line] : changes) {
        if (line.empty())
            saved.erase(code);
        else
            saved[code] = line;
    }
    return {};
}

std::shared_ptr<const Tables> Club::tables(const Rules& rules) {
    return tableFolder.empty() ? nullptr : *Tables::open(tableFolder, rules);
}

} // namespace bagh::test
