#include "engine/record/reader.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// An event whose players all come from one address. Player 0 is client 10, and so on.
class Night {
public:
    Night(Club& club, const char* system, int players) : club_(&club) {
        const Json made = club.ask(guest, "event_create",
                                   Json{{"system", system}, {"title", "कक्षा ५"}, {"clock", {{"base", 60}}}}.dump());
        code = text(made["code"]);
        hostToken_ = text(made["host_token"]);
        for (int player = 0; player < players; ++player)
            REQUIRE(enter(player, fmt::format("P{}", player)).empty());
    }

    static ClientId clientOf(int player) { return 10 + static_cast<ClientId>(player); }
    static std::string tokenOf(int player) { return fmt::format("token-{:020}", player); }

    void moveTo(Club& club) { club_ = &club; }

    std::string enter(int player, const std::string& name) { return as(player, "event_enter", {{"name", name}}); }

    /// Each gives the refusal.
    std::string as(int player, const std::string& type, Json fields = Json::object()) {
        club_->lobby.connect(clientOf(player), {"192.0.2.9"});
        fields.update({{"code", code}, {"token", tokenOf(player)}});
        return club_->refusal(clientOf(player), type, fields.dump());
    }
    std::string host(const std::string& type, Json fields = Json::object()) {
        fields.update({{"code", code}, {"host_token", hostToken_}});
        return club_->refusal(guest, type, fields.dump());
    }

    Json view(int player = 0) {
        return club_->ask(stranger, "event",
                          Json{{"code", code}, {"token", tokenOf(player)}, {"boards", true}}.dump())["event"];
    }

    /// False if the player has no game.
    bool sitDown(int player) {
        const Json room = view(player)["your_game"];
        club_->lobby.connect(clientOf(player), {"192.0.2.9"});
        if (!room.is_null())
            club_->ask(clientOf(player), "resume", Json{{"code", room}, {"token", tokenOf(player)}}.dump());
        return !room.is_null();
    }

    void resignAll(int player) {
        while (sitDown(player))
            club_->ask(clientOf(player), "resign");
    }

    std::string standings() {
        return joined(view()["standings"], " ",
                      [](const Json& row) { return text(row["name"]) + "=" + text(row["points"]); });
    }

    std::string code;

private:
    Club* club_;
    std::string hostToken_;
};

} // namespace

TEST_CASE("each pair plays both sides, and a bye, a leaver, a latecomer and a correction all count") {
    Club club;
    Night night(club, "swiss", 5);
    CHECK(night.host("event_round", {{"round", 1}}).empty());
    CHECK(night.host("event_round", {{"round", 1}}).empty());
    CHECK(night.host("event_round", {{"round", 2}}) == "round_in_play");
    CHECK(!night.sitDown(4));
    for (const char* const side : {"tigers", "goats"}) {
        REQUIRE(night.sitDown(1));
        CHECK(text(club.game(Night::clientOf(1))["side"]) == side);
        club.ask(Night::clientOf(1), "resign");
    }
    CHECK(club.propose(Night::clientOf(1), "rematch") == "event_game");
    night.sitDown(2);
    CHECK(night.as(3, "event_leave").empty());
    CHECK(text(club.game(Night::clientOf(2))["result"]) == "goats");
    CHECK(night.enter(5, "Late").empty());
    CHECK(night.host("event_result", {{"round", 1}, {"game", 0}, {"result", "draw"}}).empty());
    CHECK(night.standings() == "P2=2.0 P4=2.0 P0=1.5 P1=0.5 P3=0.0 Late=0.0");

    CHECK(night.host("event_round", {{"round", 2}}).empty());
    CHECK(!night.sitDown(3));
    CHECK(night.view()["boards"].size() == 2);
    const std::string records = text(club.ask(stranger, "event_records", Json{{"code", night.code}}.dump())["records"]);
    const auto games = readRecords(records, {});
    REQUIRE(games.size() == 3);
    CHECK(games[0].record->tag("Event") == "कक्षा ५");
    CHECK(games[0].record->tag("HostResult") == "1/2-1/2");
    CHECK(games[1].record->tag("Round") == "1.2");
    CHECK(games[1].record->tag("White") == "P1");
}

TEST_CASE("a round robin ends when all have met") {
    Club club;
    Night night(club, "round_robin", 3);
    for (int round = 1; round <= 3; ++round) {
        REQUIRE(night.host("event_round", {{"round", round}}).empty());
        night.resignAll(2);
        night.resignAll(1);
    }
    CHECK(night.host("event_round", {{"round", 4}}) == "all_have_met");
    CHECK(night.standings() == "P0=4.0 P1=2.0 P2=0.0");
    CHECK(night.host("event_finish").empty());
    CHECK(night.enter(3, "Late") == "event_over");
}

TEST_CASE("only the host's token changes an event, and no view holds a token") {
    Club club;
    Night night(club, "swiss", 2);
    for (const char* const type : {"event_round", "event_result", "event_dismiss", "event_finish", "event_remove"}) {
        CHECK(night.as(0, type) == "not_host");
        CHECK(night.as(0, type, {{"host_token", Night::tokenOf(0)}}) == "not_host");
    }
    CHECK(night.enter(2, " p0") == "name_taken");
    CHECK(night.enter(2, " ") == "no_name");
    CHECK(night.host("event_result", {{"round", 1}, {"game", 0}, {"result", "draw"}}) == "bad_field");
    night.host("event_round", {{"round", 1}});
    CHECK(night.view(7).dump().find("token") == std::string::npos);
    CHECK(night.view(7)["your_game"].is_null());
    CHECK(night.host("event_dismiss", {{"player", 1}}).empty());
    CHECK(night.enter(1, "P1") == "removed");
    CHECK(night.host("event_remove").empty());
    CHECK(night.as(0, "event") == "no_event");
    CHECK(!club.saved.contains(night.code));
}

TEST_CASE("an event catches up with its games after a crash between two saves") {
    Club club;
    Night night(club, "swiss", 2);
    night.host("event_round", {{"round", 1}});
    const std::string before = club.saved[night.code];
    night.sitDown(0);
    club.ask(Night::clientOf(0), "resign");
    club.saved.erase(text(night.view()["your_game"]));
    for (const std::string& line : {std::string(club.saved[night.code]), before}) {
        club.saved[night.code] = line;
        Club later;
        later.restoreFrom(club);
        later.clock += 1;
        for (int draws = 0; draws < 100; ++draws)
            std::ignore = later.random();
        later.lobby.tidy();
        night.moveTo(later);
        night.resignAll(0);
        CHECK(night.standings() == "P1=2.0 P0=0.0");
    }
}

TEST_CASE("a class behind one address meets no limit, though each pupil mistypes the code") {
    Club club;
    Night night(club, "swiss", 0);
    constexpr int pupils = 40;
    for (int pupil = 0; pupil < pupils; ++pupil) {
        club.lobby.connect(Night::clientOf(pupil), {"192.0.2.9"});
        CHECK(club.refusal(Night::clientOf(pupil), "event", R"({"code":"BBBBBBB"})") == "no_event");
        CHECK(night.enter(pupil, std::to_string(pupil)).empty());
    }
    for (int round = 1; round <= 6; ++round) {
        REQUIRE(night.host("event_round", {{"round", round}}).empty());
        for (int game = 0; game < pupils; game += 2)
            for (const int leg : {1, 0})
                night.host("event_result", {{"round", round}, {"game", game + leg}, {"result", "draw"}});
    }
    CHECK(club.saved.size() > maxRoomsPerGuest);
    for (std::size_t guess = 0; guess < maxLongGuessesInMinute; ++guess)
        club.post(Night::clientOf(0), "event", R"({"code":"BBBBBBB"})");
    CHECK(night.enter(pupils, "Late") == "too_many_guesses");
    CHECK(night.as(1, "event").empty());
}

TEST_CASE("an event and its timed game open as version 1 saved them, and a newer or damaged one does not") {
    const std::string sample = *readTextFile(BAGH_TESTS_DIR "/tools/play/lobby/data/event-v1.jsonl", 1);
    Club club;
    for (const std::string_view line : splitLines(sample))
        REQUIRE((line.empty() || club.lobby.restore(line)));
    Night night(club, "swiss", 0);
    const Json saved = Json::parse(splitLines(sample).front());
    night.code = text(saved["head"]["code"]);
    CHECK(night.standings() == "P2=2.0 P1=1.0 P0=0.0");
    REQUIRE(night.sitDown(0));
    CHECK(club.game(Night::clientOf(0))["clock"]["base"] == 60);

    Json changed = saved;
    changed["rounds"][0]["byes"][0] = 3;
    CHECK(club.lobby.restore(changed.dump()).error().message == "it is damaged");
    changed["event_format"] = 2;
    CHECK(club.lobby.restore(changed.dump()).error().message.find("newer") != std::string::npos);
}

} // namespace bagh::test
