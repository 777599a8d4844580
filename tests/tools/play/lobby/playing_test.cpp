#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"
#include "tests/tools/play/lobby/club.hpp"
#include "tools/play/lobby/computer.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("the computer plays a whole game from either side") {
    for (const std::string side : {"goats", "tigers"}) {
        Club club;
        club.ask(owner, "create",
                 R"({"company":"computer","level":2,"rules":{"variant":"lenchoa"},"side":")" + side + "\"}");
        for (Json game; text((game = club.game(owner))["result"]) == "none"; ++club.clock) {
            REQUIRE(text(game["state"]["side"]) == side);
            club.play(owner, text(game["state"]["moves"][0]["move"]));
        }
        CHECK(text(club.game(owner)["ending"]["key"]).starts_with("ending."));
        CHECK(club.tryMove(owner, "b2") == "game_over");
    }
}

TEST_CASE("a refused move says why, and changes nothing") {
    Club club;
    club.ask(owner, "create", R"({"company":"screen"})");
    CHECK(club.tryMove(owner, "a1") == "occupied");
    CHECK(club.tryMove(owner, "z9") == "not_a_move");
    CHECK(club.tryMove(owner, "a1-a2") == "must_place");
    club.play(owner, "c3");
    CHECK(club.tryMove(owner, "c4") == "pick_tiger");
    CHECK(club.tryMove(owner, "c3 c4") == "no_tiger_there");
    CHECK(club.tryMove(owner, "A1 B3") == "no_line");
    CHECK(club.tryMove(owner, "a1xa3") == "no_prey");
    CHECK(club.refusal(owner, "move", R"({"move":"a1a2","ply":0})") == "stale");
    CHECK(history(club, owner) == R"(["c3"])");
}

TEST_CASE("a seat belongs to its token, not to the room's code") {
    Club club;
    const auto [first, second] = club.openRoom();
    const std::string code = text(first["game"]["code"]);
    CHECK(club.refusal(stranger, "join", Json{{"code", code}}.dump()) == "room_full");
    for (const std::string& token : {std::string(), code, text(first["token"]).substr(1) + "!"})
        CHECK(club.refusal(stranger, "resume", Json{{"code", code}, {"token", token}}.dump()) == "no_game");
    CHECK(club.refusal(stranger, "move", R"({"move":"c3","ply":0})") == "no_game");
    CHECK(club.tryMove(guest, "c3") == "not_your_turn");
    for (const Json& message : club.inboxes[guest])
        CHECK_FALSE(contains(message.dump(), text(first["token"])));

    CHECK(text(club.ask(stranger, "resume", seatOf(second))["game"]["side"]) == "tigers");
    const Json solo = club.ask(owner, "create", R"({"company":"computer","level":1,"side":"goats"})");
    CHECK(club.refusal(stranger, "join", Json{{"code", solo["game"]["code"]}}.dump()) == "no_room");
    CHECK(club.refusal(stranger, "resume", Json{{"code", solo["game"]["code"]}, {"token", ""}}.dump()) == "no_game");
}

TEST_CASE("wrong codes are rationed by address, and a right one gets no exception") {
    Club club;
    const std::string code = text(club.ask(owner, "create", R"({"company":"distant"})")["game"]["code"]);
    CHECK(club.tryMove(owner, "c3") == "no_opponent");
    for (std::size_t guess = 0; guess < maxGuessesInMinute; ++guess)
        CHECK(club.refusal(stranger, "join", R"({"code":"AAAAAA"})") == "no_room");
    const std::string right = Json{{"code", toLower(code).insert(3, " ")}}.dump();
    club.lobby.disconnect(stranger);
    club.lobby.connect(stranger, {"192.0.2.2"});
    CHECK(club.refusal(stranger, "join", right) == "too_many_guesses");
    CHECK(club.refusal(guest, "join", R"({"code":"AAAAAA"})") == "no_room");
    club.clock += 60;
    CHECK(club.refusal(stranger, "join", right).empty());
}

TEST_CASE("in a room, an undo, a draw and a rematch each need the opponent") {
    Club club;
    club.openRoom();
    club.play(owner, "c3");
    CHECK(club.propose(guest, "undo") == "nothing_to_undo");
    CHECK(club.propose(owner, "undo").empty());
    CHECK(text(club.game(guest)["offer"]["plies"]) == "1");
    CHECK(club.answer(owner, "undo", true) == "no_offer");
    CHECK(club.answer(guest, "draw", true) == "no_offer");
    CHECK(club.answer(guest, "undo", false).empty());
    CHECK(text(club.game(owner)["declined"]["key"]) == "declined.undo");
    CHECK(club.propose(owner, "undo") == "already_declined");
    club.play(guest, "a1a2");
    CHECK(club.propose(owner, "undo").empty());
    CHECK(text(club.game(guest)["offer"]["plies"]) == "2");
    CHECK(club.answer(guest, "undo", true).empty());
    CHECK(history(club, guest) == "[]");

    CHECK(club.propose(owner, "draw").empty());
    club.play(owner, "c3");
    CHECK(text(club.game(guest)["offer"]["proposal"]) == "draw");
    club.play(guest, "a1a2");
    CHECK(club.answer(guest, "draw", true) == "no_offer");
    CHECK(club.propose(owner, "rematch") == "game_not_over");
    CHECK(club.propose(owner, "draw").empty());
    CHECK(club.propose(guest, "draw").empty());
    CHECK(text(club.game(owner)["ending"]["key"]) == "ending.agreement");

    CHECK(club.propose(owner, "undo") == "nothing_to_undo");
    CHECK(club.propose(guest, "rematch").empty());
    CHECK(club.answer(owner, "rematch", true).empty());
    CHECK(text(club.game(owner)["side"]) == "tigers");
    CHECK(text(club.game(owner)["names"]) == R"({"goats":"B","tigers":"A"})");
    CHECK(club.refusal(guest, "resign").empty());
    CHECK(text(club.game(owner)["ending"]["key"]) == "ending.goats_resigned");
}

TEST_CASE("a player who leaves a room is away, has the coach again, and can come back") {
    Club club;
    const Json seating = club.openRoom().first;
    CHECK(club.refusal(owner, "leave").empty());
    CHECK(text(club.game(guest)["opponent_here"]) == "false");
    CHECK(club.refusal(owner, "advise", R"({"rules":{"variant":"hulimane"}})").empty());
    CHECK(club.refusal(owner, "resign") == "no_game");
    CHECK(club.refusal(owner, "leave").empty());
    club.ask(owner, "resume", seatOf(seating));
    CHECK(text(club.game(guest)["opponent_here"]) == "true");
}

TEST_CASE("a player removes a game, even while the computer thinks, but only resigns a friend's room") {
    Club club;
    const Json own =
        club.answerTo(owner, club.post(owner, "create", R"({"company":"computer","level":1,"side":"tigers"})"));
    club.post(stranger, "remove", Json{{"code", own["game"]["code"]}, {"token", "x"}}.dump());
    REQUIRE(club.saved.size() == 1);
    REQUIRE(club.waiting.size() == 1);
    CHECK(club.refusal(owner, "remove", seatOf(own)).empty());
    CHECK(club.saved.empty());
    CHECK(club.refusal(owner, "record") == "no_game");
    CHECK(club.refusal(owner, "resume", seatOf(own)) == "no_game");

    const auto [first, second] = club.openRoom();
    CHECK(club.refusal(owner, "remove", seatOf(first)).empty());
    const Json left = club.ask(guest, "resume", seatOf(second))["game"];
    CHECK(text(left["result"]) == text(left["side"]));
    CHECK(club.refusal(guest, "remove", seatOf(second)).empty());
}

TEST_CASE("a position may take the rules of a game, even of a variant that only its record defines") {
    Club club;
    const std::string record = R"([Variant "line"] [Points "a1 b1 c1 d1"] [Lines "a1 b1 c1 d1"] [Tigers "a1"]
        [Goats "2"] [Captures "1"] [Repetition "forbid"] [QuietLimit "30"] *)";
    const Json seating = club.ask(owner, "import", Json{{"record", record}}.dump());
    REQUIRE(seating.contains("rules"));
    const std::string rules = R"("rules":)" + seatOf(seating);
    club.ask(owner, "leave");
    CHECK(text(club.ask(owner, "rules", "{" + rules + "}")["rules"]) == text(seating["rules"]));
    CHECK(club.ask(owner, "advise", "{" + rules + "}")["moves"].size() == 3);
    CHECK(text(club.ask(owner, "create", R"({"company":"screen",)" + rules + "}")["rules"]) == text(seating["rules"]));
    const Json guess{{"rules", {{"code", seating["game"]["code"]}, {"token", "x"}}}};
    CHECK(club.refusal(stranger, "rules", guess.dump()) == "no_game");
    const Json limited = club.ask(owner, "rules", R"({"rules":{"variant":"lenchoa","quiet_limit":8}})");
    CHECK(text(limited["rules"]["quiet_limit"]) == "8");
}

TEST_CASE("an undo while the computer thinks throws its move away") {
    Club club;
    club.ask(owner, "create", R"({"company":"computer","level":1,"side":"goats"})");
    club.post(owner, "move", R"({"move":"c3","ply":0})");
    REQUIRE(club.waiting.size() == 1);
    club.ask(owner, "propose", R"({"proposal":"undo"})");
    CHECK(history(club, owner) == "[]");
    club.play(owner, "c3");
    CHECK(club.game(owner)["history"].size() == 2);
    club.ask(owner, "propose", R"({"proposal":"undo"})");
    CHECK(history(club, owner) == "[]");
}

TEST_CASE("the computer accepts and offers a draw only in a level game that drags on") {
    const Rules rules = builtInRules("lenchoa", {.repetition = Repetition::off});
    const SearchOptions aids{.tables = *Tables::open(solvedFolder("lenchoa"), rules)};
    Searcher searcher(1);

    // The computer has the tiger, and is to move after so many plies of going to and fro.
    const auto dragged = [&](bool isLevel, int plies) {
        Room room{gameOf(isLevel ? "1/1T1/G1G/GGG t 0 1" : "1/1T1/GG1/G1G t 0 2", rules), Company::computer,
                  fullStrength};
        room.seat(Side::goats).token = "token";
        while (room.game.quietPlies() < plies)
            for (const std::string_view move : splitWords(isLevel ? "b3b4 a2b2 b4b3 b2a2" : "b3b4 c1c2 b4b3 c2c1"))
                room.play(room.game.position().side, move);
        return room;
    };
    const auto answerToOffer = [&](Room room) {
        room.propose(Side::goats, Proposal::draw);
        room = afterComputer(room, searcher, {.depth = 1}, aids);
        return room.isOver() ? room.ending().key : declinePhrase(room, room.declined.value()).key;
    };
    CHECK(answerToOffer(dragged(true, pliesToAcceptDraw - 4)) == "declined.too_early");
    CHECK(answerToOffer(dragged(false, pliesToAcceptDraw)) == "declined.ahead");
    CHECK(answerToOffer(dragged(true, pliesToAcceptDraw)) == "ending.agreement");

    const auto offers = [&](const Room& room) {
        return afterComputer(room, searcher, {.depth = 1}, aids).offer == Offer{Proposal::draw, Side::tigers};
    };
    Room room = dragged(true, pliesToOfferDraw);
    CHECK(offers(room));
    CHECK_FALSE(offers(dragged(true, pliesToOfferDraw - 4)));
    room.drawOfferPly = room.game.moves().size() - 1;
    CHECK_FALSE(offers(room));
}

TEST_CASE("a game that would never end is drawn at the limit") {
    Room room{gameOf("1/1T1/G1G/GGG t 0 1", builtInRules("lenchoa", {.repetition = Repetition::off})), Company::screen};
    while (!room.isOver())
        for (const std::string_view move : splitWords("b3b4 a2b2 b4b3 b2a2"))
            room.play(room.game.position().side, move);
    CHECK(room.game.moves().size() == maxRoomPlies);
    CHECK(Room::fromRecord(importRecord(formatRecord(room.record()), {}).record).ending().key == "ending.length");
}

TEST_CASE("a move that cannot be saved is refused, and the computer's is tried again") {
    Club club;
    club.ask(owner, "create", R"({"company":"computer","level":1,"side":"goats"})");
    club.diskIsFull = true;
    CHECK(club.tryMove(owner, "c3") == "not_saved");
    club.diskIsFull = false;
    club.post(owner, "move", R"({"move":"c3","ply":0})");
    club.diskIsFull = true;
    club.work();
    CHECK(text(club.inboxes[owner].back()["news"]) == "trouble");
    CHECK(history(club, owner) == R"(["c3"])");
    club.diskIsFull = false;
    club.lobby.tidy();
    club.work();
    CHECK(club.game(owner)["history"].size() == 2);
}

TEST_CASE("what is saved brings a room back as it was, at every stage") {
    Club club;
    const auto [first, second] = club.openRoom(R"({"variant":"aaduhuli","goats":12,"repetition":"forbid"})");
    const auto checkRestored = [&, one = seatOf(first), other = seatOf(second)] {
        Club later;
        later.restoreFrom(club);
        later.ask(owner, "resume", one);
        later.ask(guest, "resume", other);
        CHECK(text(later.game(owner)) == text(club.game(owner)));
        CHECK(text(later.game(guest)) == text(club.game(guest)));
    };
    checkRestored();
    club.play(owner, "a4");
    club.ask(owner, "propose", R"({"proposal":"undo"})");
    checkRestored();
    club.ask(guest, "answer", R"({"proposal":"undo","accept":false})");
    checkRestored();
    club.propose(owner, "draw");
    club.answer(guest, "draw", false);
    checkRestored();
    club.ask(guest, "resign");
    checkRestored();
    club.propose(owner, "rematch");
    club.propose(guest, "rematch");
    checkRestored();
}

TEST_CASE("a room of format 1 still opens, and a newer or damaged one is refused") {
    std::string line = *readTextFile(BAGH_TESTS_DIR "/tools/play/lobby/data/room-v1.json", 1);
    Club club;
    REQUIRE(club.lobby.restore(line));
    const Json game = club.ask(guest, "resume", R"({"code":"BCDFGH","token":"second"})")["game"];
    CHECK(text(game["history"]) == R"(["c3","a1-b2","d3"])");
    CHECK(text(game["offer"]) == R"({"proposal":"undo","yours":false,"plies":1,"by":"goats"})");
    CHECK_FALSE(club.lobby.restore(line.substr(0, 100)));
    CHECK(contains(club.lobby.restore(line.replace(line.find('1'), 1, "2")).error().message, "2"));
}

TEST_CASE("a record comes back as the same game, and names stay text") {
    Club club;
    const std::string name = "<b>\"Tiger\" \\ बाघ]</b>";
    const Json seating =
        club.ask(owner, "create", Json{{"company", "distant"}, {"side", "goats"}, {"name", " " + name + "\n"}}.dump());
    club.ask(guest, "join", Json{{"code", seating["game"]["code"]}, {"name", std::string(9000, 'x')}}.dump());
    CHECK(text(club.game(owner)["names"]["tigers"]).size() < 120);
    club.play(owner, "c3");
    club.ask(owner, "resign");
    const Json imported =
        club.ask(stranger, "import", Json{{"record", club.ask(owner, "record")["record"]}}.dump())["game"];
    CHECK(text(imported["names"]["goats"]) == name);
    CHECK(text(imported["history"]) == R"(["c3"])");
    CHECK(text(imported["ending"]["key"]) == "ending.goats_resigned");
    CHECK(club.refusal(stranger, "import", R"({"record":"c3 c3"})") == "bad_record");
    CHECK(club.refusal(stranger, "import", R"({"record":""})") == "no_record");
}

TEST_CASE("a file is imported from its bytes, in any encoding that a record may have") {
    Club club;
    // "c3", then "c3 a1a2" after the mark of UTF-8, and "c3" and "c3 a1a2" after those of UTF-16.
    for (const auto& [bytes, plies] : {std::pair{"YzM=", 1U},
                                       {"YzM", 1U},
                                       {"77u/YzMgYTFhMg==", 2U},
                                       {"//5jADMA", 1U},
                                       {"/v8AYwAzACAAYQAxAGEAMg==", 2U}})
        CHECK(club.ask(owner, "import", Json{{"bytes", bytes}}.dump())["game"]["history"].size() == plies);
    for (const char* const bytes : {"c3 a1a2", "YzMgY", "Yz=M"})
        CHECK(club.refusal(owner, "import", Json{{"bytes", bytes}}.dump()) == "bad_field");
    CHECK(club.refusal(owner, "import", Json{{"bytes", std::string((maxFileBytes + 2) / 3 * 4, 'A')}}.dump()) !=
          "too_large");
}

TEST_CASE("a full lobby makes space only from games that are finished or long left") {
    Club club(2);
    const std::string create = R"({"company":"screen"})";
    const Json first = club.ask(owner, "create", create);
    club.ask(guest, "create", create);
    CHECK(club.refusal(stranger, "create", create) == "server_full");
    club.lobby.disconnect(owner);
    CHECK(club.refusal(stranger, "create", create) == "server_full");
    club.clock += secondsToHoldRoom + 1;
    CHECK(club.refusal(stranger, "create", create).empty());
    CHECK(club.refusal(stranger, "resume", seatOf(first)) == "no_game");

    club.lobby.disconnect(guest);
    club.clock += secondsToKeepRoom + 1;
    club.lobby.tidy();
    CHECK(club.saved.size() == 1);
}

TEST_CASE("a guest may open only so many games, and send only so fast") {
    Club club;
    for (std::size_t game = 0; game < maxRoomsPerGuest; ++game)
        REQUIRE(club.refusal(guest, "create", R"({"company":"screen"})").empty());
    CHECK(club.refusal(guest, "create", R"({"company":"screen"})") == "too_many_games");
    CHECK(club.refusal(stranger, "create", R"({"company":"screen"})").empty());

    for (std::size_t sent = 0; sent < maxMessagesInTenSeconds; ++sent)
        club.post(owner, "record");
    CHECK(club.refusal(owner, "hello") == "too_fast");
    club.clock += 10;
    CHECK(club.refusal(owner, "hello").empty());
}

TEST_CASE("a malformed request is refused with its cause") {
    Club club;
    for (const std::string& message :
         {std::string("{"), std::string("[]"), std::string("\xFF"), std::string(60000, '[')}) {
        club.lobby.receive(owner, message);
        CHECK(text(club.inboxes[owner].back()["error"]["key"]) == "refusal.bad_message");
    }
    club.lobby.receive(owner, std::string(maxMessageBytes + 1, ' '));
    CHECK(text(club.inboxes[owner].back()["error"]) == R"({"key":"refusal.too_large","values":{"limit":"176"}})");
    CHECK(club.refusal(owner, "dance") == "unknown_request");
    CHECK(club.refusal(owner, "create", R"({"company":"screen","rules":{"variant":"chess"}})") == "unknown_variant");
    CHECK(club.refusal(owner, "create", R"({"company":"screen","fen":"T"})") == "bad_position");
    for (const std::string level : {"0", "6", "\"2\"", "1.5", "null", "18446744073709551615"})
        CHECK(text(club.ask(owner, "create", R"({"company":"computer","level":)" + level + "}")["error"]["values"]) ==
              R"({"field":"level"})");
    CHECK(club.saved.empty());
}

} // namespace bagh::test
