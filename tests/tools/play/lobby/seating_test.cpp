#include "tests/harness/solved.hpp"
#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("the list shows a player's games as they stand, and none that the player has removed") {
    Club club;
    const Json solo = club.ask(owner, "create", R"({"company":"computer","level":3,"side":"tigers","name":"A"})");
    const auto [first, second] = club.openRoom(R"({"variant":"lenchoa","quiet_limit":8})");
    club.ask(owner, "leave");
    ++club.clock;
    club.ask(guest, "resign");
    const auto listed = [&](const Json& tokens) {
        return club.ask(stranger, "list", Json{{"tokens", tokens}}.dump())["games"];
    };
    const Json games = listed(Json::array({solo["token"], first["token"], "", "unknown"}));
    REQUIRE(games.size() == 2);
    CHECK(text(games[0]["result"]) == "goats");
    CHECK(text(games[0]["side"]) == "goats");
    CHECK(text(games[0]["names"]) == R"({"goats":"A","tigers":"B"})");
    CHECK(text(games[0]["rules"]["quiet_limit"]) == "8");
    CHECK(text(games[1]["side"]) == "tigers");
    CHECK(text(games[1]["level"]) == "3");
    CHECK(games.dump().find(text(second["token"])) == std::string::npos);

    const Json both = Json::array({first["token"], second["token"]});
    CHECK(listed(both).size() == 2);
    club.ask(owner, "remove", seatOf(first));
    CHECK(listed(both).size() == 1);
    club.ask(guest, "remove", seatOf(second));
    CHECK(listed(both).empty());
    CHECK(club.saved.size() == 1);
}

TEST_CASE("a room shows its rules before it is joined, which is no free way to try codes") {
    Club club;
    const Json host = club.ask(owner, "create", R"({"company":"distant","side":"goats","name":"A",
        "rules":{"variant":"aaduhuli","repetition":"forbid","quiet_limit":30}})");
    const Json room = club.ask(guest, "preview", Json{{"code", host["game"]["code"]}}.dump());
    CHECK(text(room["rules"]) == text(host["rules"]));
    CHECK(text(room["side"]) == "tigers");
    CHECK(text(room["names"]["goats"]) == "A");
    CHECK(text(club.game(owner)["waiting"]) == "true");
    for (std::size_t guess = 0; guess < maxGuessesInMinute; ++guess)
        CHECK(club.refusal(stranger, "preview", R"({"code":"AAAAAA"})") == "no_room");
    CHECK(club.refusal(stranger, "join", Json{{"code", host["game"]["code"]}}.dump()) == "too_many_guesses");
}

TEST_CASE("a game against the computer comes back from its record as one") {
    for (const std::string side : {"goats", "tigers"}) {
        Club club;
        club.ask(owner, "create", Json{{"company", "computer"}, {"level", 3}, {"side", side}, {"name", "A"}}.dump());
        const Json before = club.game(owner);
        club.ask(guest, "import", Json{{"record", club.ask(owner, "record")["record"]}}.dump());
        const Json after = club.game(guest);
        for (const char* const field : {"company", "level", "side", "names", "history"})
            CHECK(text(after[field]) == text(before[field]));
        club.play(guest, text(after["state"]["moves"][0]["move"]));
        CHECK(club.game(guest)["history"].size() == before["history"].size() + 2);
    }
}

TEST_CASE("a game keeps the board that its record states, even under the name of another") {
    const std::string record = R"([Variant "hulimane"] [Points "b4 / a3 b3 c3 / a2 b2 c2 / a1 b1 c1"] [Tigers "b4"]
        [Goats "5"] [Captures "2"] [Lines "a3 b3 c3, a2 b2 c2, a1 b1 c1, b4 b3 b2 b1"] 1. b2 b4b3 1-0)";
    Club club;
    const Json seating = club.ask(owner, "import", Json{{"record", record}}.dump());
    REQUIRE(seating["rules"]["lines"].size() == 4);
    club.propose(owner, "rematch");
    Club later;
    later.tableFolder = solvedFolder("hulimane");
    later.restoreFrom(club);
    const Json games = later.ask(owner, "list", Json{{"tokens", {seating["token"]}}}.dump())["games"];
    REQUIRE(games.size() == 2);
    for (const Json& game : games) {
        CHECK(text(later.ask(owner, "resume", game.dump())["rules"]) == text(seating["rules"]));
        CHECK(text(later.ask(owner, "tables", R"({"ply":0})")["coach"]) == "no_tables");
    }
}

TEST_CASE("an import says that it has opened only the first of several games") {
    Club club;
    CHECK_FALSE(club.ask(owner, "import", R"({"record":"1. c3 *"})").contains("note"));
    CHECK(text(club.ask(owner, "import", R"({"record":"1. c3 *\n\n1. b1 *"})")["note"]) ==
          R"({"key":"import.first_only","values":{"count":"2"}})");
}

TEST_CASE("house rules that make no game are warned of, or refused on request") {
    Club club;
    const auto flaw = [&](int goats, int captures) {
        const Json rules{{"variant", "hulimane"}, {"goats", goats}, {"captures", captures}};
        Json request{{"company", "screen"}, {"rules", rules}};
        const Json warning = club.ask(owner, "rules", request.dump())["warning"];
        CHECK(text(club.ask(owner, "create", request.dump()).value("note", Json())) == text(warning));
        request["strict"] = true;
        const std::string refusal = club.refusal(owner, "create", request.dump());
        CHECK(refusal.empty() == warning.is_null());
        return refusal;
    };
    CHECK(flaw(1, 5) == "too_few_goats");
    CHECK(flaw(5, 5).empty());
    CHECK(flaw(10, 2).empty());
    CHECK(flaw(11, 2) == "too_many_goats");
    CHECK(flaw(32, 2) == "too_many_goats");
}

} // namespace bagh::test
