#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

using std::chrono::seconds;

/// Ten seconds and two a move. Both first moves are made.
std::pair<Json, Json> openTimedRoom(Club& club) {
    const auto seats = club.openRoom(R"(null,"clock":{"base":10,"increment":2})");
    club.play(owner, "c1");
    club.pass(seconds(60));
    club.play(guest, "a5a4");
    return seats;
}

std::string clockOf(Club& club, ClientId client) {
    const Json clock = club.game(client)["clock"];
    return text(clock["goats"]) + " " + text(clock["tigers"]) + " " + text(clock["running"]);
}

} // namespace

TEST_CASE("a clock starts after both first moves, and adds the increment") {
    Club club;
    openTimedRoom(club);
    CHECK(clockOf(club, owner) == "10000 10000 goats");
    club.pass(Milliseconds(3100));
    club.play(owner, "d1");
    CHECK(clockOf(club, guest) == "8900 10000 tigers");
    club.pass(seconds(1));
    club.propose(owner, "draw");
    CHECK(clockOf(club, guest) == "8900 9000 tigers");
}

TEST_CASE("a loss on time is told to all, is in the record, and outlasts a restart") {
    Club club;
    const auto [goats, tigers] = openTimedRoom(club);
    club.ask(stranger, "watch", Json{{"code", goats["game"]["watch"]}}.dump());
    club.pass(Milliseconds(9800));
    CHECK(text(club.game(stranger)["result"]) == "none");
    club.pass(tickInterval);
    for (const ClientId client : {owner, guest, stranger})
        CHECK(text(club.game(client)["ending"]["key"]) == "ending.goats_time");
    const std::string record = text(club.ask(stranger, "record")["record"]);
    for (const char* const tag : {R"([Result "0-1"])", R"([Termination "time"])", R"([TimeControl "10+2"])"})
        CHECK(record.find(tag) != std::string::npos);

    Club later;
    later.restoreFrom(club);
    CHECK(text(later.ask(guest, "resume", seatOf(tigers))["game"]["ending"]["key"]) == "ending.goats_time");
    club.propose(owner, "rematch");
    club.propose(guest, "rematch");
    CHECK(clockOf(club, owner) == "10000 10000 null");
}

TEST_CASE("a move that comes too late loses, though no tick has come between") {
    Club club;
    openTimedRoom(club);
    club.pass(Milliseconds(9900));
    club.steady += Milliseconds(150);
    CHECK(club.tryMove(owner, "d1") == "game_over");
}

TEST_CASE("time when the server is down, frozen or out of disk is on nobody's clock") {
    Club club;
    const Json goats = openTimedRoom(club).first;
    club.steady += seconds(600);
    club.pass(tickInterval);
    CHECK(text(club.game(owner)["result"]) == "none");
    club.diskIsFull = true;
    CHECK(club.tryMove(owner, "d1") == "not_saved");
    club.pass(seconds(60));
    club.diskIsFull = false;
    CHECK(club.tryMove(owner, "d1").empty());

    Club later;
    later.restoreFrom(club);
    later.pass(seconds(60));
    later.ask(owner, "resume", seatOf(goats));
    CHECK(clockOf(later, owner) == "10500 10000 tigers");
    later.ask(owner, "leave");
    later.pass(seconds(10));
    CHECK(text(later.ask(owner, "resume", seatOf(goats))["game"]["result"]) == "goats");
}

TEST_CASE("at one screen the clock stops while the game is put away, and a loss on time stands") {
    Club club;
    CHECK(club.refusal(owner, "create", R"({"company":"screen","clock":{"base":0}})") == "bad_field");
    const Json seat = club.ask(owner, "create", R"({"company":"screen","clock":{"base":5}})");
    club.play(owner, "c1 a5a4");
    club.pass(seconds(1));
    club.ask(owner, "leave");
    club.pass(seconds(60));
    club.ask(owner, "resume", seatOf(seat));
    CHECK(clockOf(club, owner) == "4000 5000 goats");
    club.pass(seconds(4));
    CHECK(text(club.game(owner)["result"]) == "tigers");
    CHECK(club.propose(owner, "undo") == "nothing_to_undo");
}

TEST_CASE("a spectator can take no seat, make no move and ask no coach") {
    Club club;
    const Json seat = club.ask(owner, "create", R"({"company":"distant","side":"goats"})");
    const std::string link = Json{{"code", seat["game"]["watch"]}}.dump();
    CHECK(club.refusal(stranger, "join", link) == "no_room");
    CHECK(club.refusal(stranger, "watch", Json{{"code", seat["game"]["code"]}}.dump()) == "no_room");
    club.ask(stranger, "watch", link);
    club.ask(guest, "join", Json{{"code", seat["game"]["code"]}}.dump());
    CHECK(club.tryMove(stranger, "c3") == "only_watching");
    CHECK(club.refusal(stranger, "resign") == "only_watching");
    CHECK(club.propose(stranger, "draw") == "only_watching");
    for (const char* const type : {"advise", "explore", "review"})
        CHECK(club.refusal(stranger, type, R"({"ply":0})") == "coach_off");

    club.play(owner, "b2");
    club.ask(guest, "leave");
    CHECK(club.game(owner)["opponent_here"] == false);
    CHECK(history(club, stranger) == R"(["b2"])");
    const std::string heard = Json(club.inboxes[stranger]).dump();
    for (const Json& secret : {seat["token"], seat["game"]["code"], Json("exposes")})
        CHECK(heard.find(text(secret)) == std::string::npos);
}

TEST_CASE("what cannot be read is refused with a code for its cause") {
    Club club;
    const auto causeOf = [&](const char* type, const char* field, const char* given) {
        const Json values = club.ask(owner, type, Json{{field, given}}.dump())["error"]["values"];
        return text(values["cause"]) + "|" + text(values["text"]) + "|" + text(values["line"]);
    };
    CHECK(causeOf("position", "fen", "T3T/5/5/T3T g 20 0") == "rows||");
    CHECK(causeOf("position", "fen", "T3T/6/5/5/T3T g 20 0") == "row|6|");
    CHECK(causeOf("position", "fen", "T4/5/5/5/T3T g 20 0") == "tigers||");
    CHECK(causeOf("position", "fen", "T3T/5/5/5/T3T x 20 0") == "side||");
    CHECK(causeOf("position", "fen", "T3T/5/5/5/T3T g 19 0") == "goats||");
    CHECK(causeOf("position", "fen", "T3T/5/5/5/T3T") == "fields||");
    CHECK(causeOf("import", "record", "1. c3 a1b2\n2. c3") == "move|c3|2");
    CHECK(causeOf("import", "record", "1. c3 a1b2 4. c1") == "gap|4|1");
    CHECK(causeOf("import", "record", "[Variant \"chess\"] 1. c3") == "rules||1");
}

} // namespace bagh::test
