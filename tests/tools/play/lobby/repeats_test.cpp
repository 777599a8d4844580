// Requests that are sent again after a lost answer, or that cannot be saved.

#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

std::string withToken(const std::string& fields, char filling) {
    Json json = Json::parse(fields);
    json["token"] = std::string(32, filling);
    return json.dump();
}

} // namespace

TEST_CASE("a game that is asked for again with the same token is the same game, also after a restart") {
    for (const auto& [type, fields] : {std::pair{"create", R"({"company":"screen"})"},
                                       {"create", R"({"company":"distant"})"},
                                       {"create", R"({"company":"computer","level":1,"side":"goats"})"},
                                       {"import", R"({"record":"c3 a1a2"})"}}) {
        Club club;
        const Json first = club.ask(owner, type, withToken(fields, 'a'));
        CHECK(text(first["token"]) == std::string(32, 'a'));
        Club later;
        later.restoreFrom(club);
        for (Club* const each : {&club, &later}) {
            CHECK(text(each->ask(guest, type, withToken(fields, 'a'))["game"]) == text(first["game"]));
            CHECK(each->saved.size() == 1);
        }
        CHECK(seatOf(club.ask(guest, type, withToken(fields, 'b'))) != seatOf(first));
    }
}

TEST_CASE("a token that is easy to guess, or no plain word, is refused") {
    Club club;
    for (const std::string& token : {std::string(), std::string(21, 'a'), std::string(65, 'a'), std::string(30, ' ')})
        CHECK(club.refusal(owner, "create", Json{{"company", "screen"}, {"token", token}}.dump()) == "bad_field");
}

TEST_CASE("a join that is repeated gives the seat again, and costs no guess") {
    Club club;
    const Json host = club.ask(owner, "create", R"({"company":"distant","side":"goats"})");
    const std::string code = Json{{"code", host["game"]["code"]}, {"name", "B"}}.dump();
    const std::string seat = seatOf(club.ask(guest, "join", withToken(code, 'b')));
    Club later;
    later.restoreFrom(club);
    for (std::size_t repeat = 0; repeat <= maxGuessesInMinute; ++repeat)
        CHECK(seatOf(later.ask(guest, "join", withToken(code, 'b'))) == seat);
    CHECK(text(later.ask(guest, "preview", withToken(code, 'b'))["side"]) == "tigers");
    CHECK(later.refusal(guest, "join", withToken(code, 'c')) == "room_full");
}

TEST_CASE("an action that is repeated with its key is done once, also after a restart") {
    Club club;
    const std::string seat = seatOf(club.ask(owner, "create", R"({"company":"screen","moves":["c3","a1a2"]})"));
    const std::vector<std::pair<std::string, std::string>> actions{
        {"move", R"({"move":"d3","ply":2,"key":"1"})"},
        {"propose", R"({"proposal":"undo","key":"2"})"},
        {"propose", R"({"proposal":"draw","side":"tigers","key":"3"})"},
        {"withdraw", R"({"proposal":"draw","key":"4"})"},
        {"propose", R"({"proposal":"draw","side":"goats","key":"5"})"},
        {"answer", R"({"proposal":"draw","accept":false,"key":"6"})"},
        {"resign", R"({"key":"7"})"},
        {"propose", R"({"proposal":"rematch","key":"8"})"}};
    for (std::size_t done = 0; done < actions.size(); ++done) {
        const auto before = club.saved;
        REQUIRE(club.refusal(owner, actions[done].first, actions[done].second).empty());
        CHECK(club.saved != before);
        Club later;
        later.restoreFrom(club);
        later.ask(owner, "resume", seat);
        for (const auto& [type, fields] : std::span(actions).first(done + 1))
            CHECK(later.refusal(owner, type, fields).empty());
        CHECK(later.saved == club.saved);
    }
}

TEST_CASE("each player has keys of their own, and a refused request uses none up") {
    Club club;
    club.openRoom();
    const std::string reply = R"({"move":"a1a2","ply":1,"key":"1"})";
    CHECK(club.refusal(guest, "move", reply) == "stale");
    club.ask(owner, "move", R"({"move":"c3","ply":0,"key":"1"})");
    club.ask(guest, "move", reply);
    CHECK(history(club, owner) == R"(["c3","a1-a2"])");
}

TEST_CASE("a ping is always answered, and has the host watch that client") {
    Club club;
    for (std::size_t sent = 0; sent < maxMessagesInTenSeconds; ++sent)
        club.post(owner, "record");
    CHECK(club.pinging.empty());
    CHECK(club.refusal(owner, "ping").empty());
    CHECK(club.pinging == std::set{owner});
}

TEST_CASE("whatever cannot be saved changes nothing") {
    Club club(3);
    const Json finished = club.ask(stranger, "create", R"({"company":"screen"})");
    club.ask(stranger, "resign");
    const Json waiting = club.ask(stranger, "create", R"({"company":"distant"})");
    const auto [first, second] = club.openRoom();
    club.ask(owner, "resign");
    club.propose(owner, "rematch");
    const std::string tokens =
        Json{{"tokens", {finished["token"], waiting["token"], first["token"], second["token"]}}}.dump();
    const std::string before = text(club.ask(owner, "list", tokens)["games"]);

    club.diskIsFull = true;
    CHECK(club.refusal(stranger, "create", R"({"company":"screen"})") == "not_saved");
    CHECK(club.refusal(guest, "join", Json{{"code", waiting["game"]["code"]}}.dump()) == "not_saved");
    CHECK(club.answer(guest, "rematch", true) == "not_saved");
    for (const Json& seating : {finished, waiting, first})
        CHECK(club.refusal(stranger, "remove", seatOf(seating)) == "not_saved");
    club.clock += secondsToKeepRoom + 1;
    club.lobby.tidy();
    CHECK(text(club.ask(owner, "list", tokens)["games"]) == before);
    CHECK(club.refusal(stranger, "record").empty());
}

} // namespace bagh::test
