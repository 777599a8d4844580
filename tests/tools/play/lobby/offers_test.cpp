#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("offers that were declined stay refused until the next move, however they alternate") {
    Club club;
    club.openRoom();
    club.play(owner, "c3");
    CHECK(text(club.game(owner)["proposals"]) == R"(["undo","draw"])");
    for (const char* const proposal : {"draw", "undo"}) {
        CHECK(club.propose(owner, proposal).empty());
        CHECK(club.answer(guest, proposal, false).empty());
    }
    CHECK(club.propose(owner, "draw") == "already_declined");
    CHECK(club.propose(owner, "undo") == "already_declined");
    CHECK(text(club.game(owner)["proposals"]) == "[]");
    CHECK(text(club.game(guest)["proposals"]) == R"(["draw"])");
    club.play(guest, "a1a2");
    CHECK(text(club.game(owner)["proposals"]) == R"(["undo","draw"])");

    club.ask(owner, "resign");
    club.propose(owner, "rematch");
    club.answer(guest, "rematch", false);
    CHECK(club.propose(owner, "rematch") == "rematch_declined");
    CHECK(club.propose(guest, "rematch").empty());
    CHECK(club.propose(owner, "rematch").empty());
    CHECK(text(club.game(owner)["result"]) == "none");
}

TEST_CASE("an offer can be withdrawn, by its maker alone") {
    Club club;
    club.openRoom();
    const std::string draw = R"({"proposal":"draw"})";
    club.propose(owner, "draw");
    CHECK(club.refusal(guest, "withdraw", draw) == "no_offer");
    CHECK(club.refusal(owner, "withdraw", R"({"proposal":"undo"})") == "no_offer");
    CHECK(club.refusal(owner, "withdraw", draw).empty());
    CHECK(club.game(guest)["offer"].is_null());
    CHECK(club.answer(guest, "draw", true) == "no_offer");
}

TEST_CASE("at one screen a named side resigns, or offers a draw for the other to answer") {
    Club club;
    club.ask(owner, "create", R"({"company":"screen"})");
    const auto offer = [&](const char* side) {
        return club.refusal(owner, "propose", Json{{"proposal", "draw"}, {"side", side}}.dump());
    };
    CHECK(offer("goats").empty());
    CHECK(text(club.game(owner)["offer"]["by"]) == "goats");
    CHECK(offer("goats") == "offer_pending");
    CHECK(club.answer(owner, "draw", false).empty());
    CHECK(text(club.game(owner)["declined"]["key"]) == "declined.by_tigers");
    CHECK(offer("goats") == "already_declined");
    CHECK(offer("tigers").empty());
    club.play(owner, "c3");
    CHECK(club.game(owner)["offer"].is_null());
    CHECK(offer("goats").empty());
    CHECK(club.answer(owner, "draw", true).empty());
    CHECK(text(club.game(owner)["result"]) == "draw");

    club.propose(owner, "undo");
    club.ask(owner, "resign", R"({"side":"goats"})");
    CHECK(text(club.game(owner)["ending"]["key"]) == "ending.goats_resigned");
    club.propose(owner, "undo");
    club.propose(owner, "draw");
    CHECK(text(club.game(owner)["result"]) == "draw");
}

TEST_CASE("in a room nobody resigns for the other side") {
    Club club;
    club.openRoom();
    club.ask(guest, "resign", R"({"side":"goats"})");
    CHECK(text(club.game(owner)["result"]) == "goats");
}

TEST_CASE("a rematch keeps the code, and the finished game under another, in every kind of game") {
    for (const std::string company : {"computer", "screen", "distant"}) {
        CAPTURE(company);
        Club club(1);
        const Json seating =
            club.ask(owner, "create", Json{{"company", company}, {"level", 1}, {"side", "goats"}}.dump());
        if (company == "distant") club.ask(guest, "join", Json{{"code", seating["game"]["code"]}}.dump());
        club.play(owner, "c3");
        club.ask(owner, "resign");
        const Json finished = club.game(owner);
        CHECK(club.propose(owner, "rematch").empty());
        if (company == "distant") club.answer(guest, "rematch", true);
        const Json next = club.game(owner);
        CHECK(text(next["code"]) == text(finished["code"]));
        CHECK(text(next["result"]) == "none");

        Club later;
        later.restoreFrom(club);
        const Json games = later.ask(owner, "list", Json{{"tokens", {seating["token"]}}}.dump())["games"];
        REQUIRE(games.size() == 2);
        CHECK(text(games[1]["code"]) == text(next["previous"]));
        const Json kept = later.ask(owner, "resume", games[1].dump())["game"];
        for (const char* const field : {"history", "ending", "side", "offer"})
            CHECK(text(kept[field]) == text(finished[field]));
    }
}

} // namespace bagh::test
