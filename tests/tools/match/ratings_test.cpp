#include "engine/support/random.hpp"
#include "tests/tools/match/matches.hpp"
#include "tools/match/ratings/ratings.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace bagh::test {
namespace {

/// PGN with no moves. `scores` has a letter for each game: the goats' w, d or l.
std::string gamesBetween(std::string_view goats, std::string_view tigers, std::string_view scores,
                         std::string_view tags = "") {
    std::string text;
    for (const char score : scores) {
        const std::string_view result = std::array{"1-0", "1/2-1/2", "0-1"}[std::string_view("wdl").find(score)];
        text += fmt::format("[White \"{0}\"]\n[Black \"{1}\"]\n[Result \"{2}\"]\n{3}\n{2}\n\n", goats, tigers, result,
                            tags);
    }
    return text;
}

/// By name.
Json rated(std::string_view games, const Lines& flags = {}) {
    Json players;
    for (const Json& player : answersOf(Lines{"ratings", "--json"} + flags, games))
        players[player.at("name").get<std::string>()] = player;
    return players;
}

doctest::Approx nearElo(double elo) {
    return doctest::Approx(elo).epsilon(1e-5).scale(100);
}

double eloIn(const Json& players, const char* name) {
    return players.at(name).at("elo").get<double>();
}

} // namespace

TEST_CASE("ratings and the goats' advantage solve a case that is known exactly") {
    // With the goats a scores 90%, and with the tigers 50%: so its lead and the goats' are each half of 90%'s.
    const std::string games = gamesBetween("a", "b", "wwwwwwwwdd") + gamesBetween("b", "a", "wwddll");
    const Json players = rated(games, {"--anchor", "b=1500"});
    const double half = 200 * std::log10(9);
    CHECK(eloIn(players, "a") == nearElo(1500 + half));
    CHECK(fields(players["b"], {"elo", "elo_low", "elo_high", "games", "score"}) == "1500.0 1500.0 1500.0 16 0.25");
    CHECK(players["a"]["advantages"][0]["elo"].get<double>() == nearElo(half));
    CHECK(fields(players["a"]["opponents"][0], {"name", "wins", "draws", "losses"}) == "\"b\" 10 4 2");

    CHECK(eloIn(rated(games), "b") == nearElo(-half / 2));
    CHECK(eloIn(rated(games, {"--advantage", "0", "--anchor", "b"}), "a") == nearElo(eloOfScore(0.75)));
    const std::string text = runBagh({"ratings"}, games).out;
    for (const char* part : {"1 a  +95", "The goats' advantage in baghchal: +191", "12/16", " 4/16"})
        CHECK_MESSAGE(contains(text, part), text);
    CHECK(contains(runBagh({"ratings", "--anchor", "c=1"}, games).err, "no player is called 'c'; there are a, b"));
    CHECK(runBagh({"ratings", "--anchor", "a=much"}, games).status == 2);
}

TEST_CASE("each set of rules has an advantage of its own") {
    const std::string_view other = "[Variant \"kaooa\"]\n[Repetition \"forbid\"]\n";
    const Json players = rated(gamesBetween("a", "b", "wwwl") + gamesBetween("b", "a", "wwwl") +
                               gamesBetween("a", "b", "wlll", other) + gamesBetween("b", "a", "wlll", other));
    const Json& advantages = players["a"]["advantages"];
    CHECK(advantages.at(0)["elo"].get<double>() == nearElo(eloOfScore(0.75)));
    CHECK(advantages.at(1)["elo"].get<double>() == nearElo(eloOfScore(0.25)));
    CHECK(advantages.at(1)["rules"] == "kaooa (repetition forbid)");
}

TEST_CASE("ratings say what the games cannot show") {
    const std::string core = gamesBetween("a", "b", "wwdl") + gamesBetween("b", "a", "wdll");
    const std::string games = core + gamesBetween("ace", "a", "www") + gamesBetween("b", "dud", "ww") +
                              gamesBetween("x", "y", "wl") + gamesBetween("p", "q", "d") + gamesBetween("p", "b", "l");
    const Json players = rated(games);
    CHECK(eloIn(players, "a") == nearElo(eloIn(rated(core), "a")));
    CHECK(eloIn(players, "ace") == nearElo(eloIn(players, "a") + eloOfScore(2.5 / 3)));
    CHECK((players["ace"]["elo_low"].is_number() && players["ace"]["elo_high"].is_null()));
    CHECK((players["dud"]["elo_low"].is_null() && players["dud"]["elo_high"].is_number()));
    CHECK(players["q"]["elo_low"].is_null());
    CHECK(fields(players["q"], {"group"}) + fields(players["x"], {"group"}) == "12");
    const std::string text = runBagh({"ratings"}, games).out;
    for (const char* part : {"2 groups that never met", "ace won every game", "dud lost every game", "link p, q to"})
        CHECK_MESSAGE(contains(text, part), text);

    // The sides never change, or one of them always wins.
    for (const std::string& oneSided :
         {gamesBetween("a", "b", "wwwl"), gamesBetween("a", "b", "wwwwww") + gamesBetween("b", "a", "ww")}) {
        CHECK(eloIn(rated(oneSided, {"--anchor", "b"}), "a") == nearElo(eloOfScore(0.75)));
        CHECK(contains(runBagh({"ratings"}, oneSided).out, "no bound to the goats' advantage"));
    }
}

TEST_CASE("ratings read any record, and name those that they cannot use") {
    const std::string regular = gamesBetween("a", "b", "w");
    const std::string mistyped =
        "[White \"a\"]\n[Black \"b\"]\n[Result \"0-1\"]\n\n1. c3 {so; 1-0\nit seems} c3 0-1\n\n";
    const std::string games = regular + mistyped + "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n\n1. c3 z\n\n" +
                              mistyped + "Variant: hulimane\nGoats: b\nTigers: a\n1. b2 b4a3 1/2-1/2\n\n" + regular +
                              gamesBetween("a", "a", "d") + gamesBetween("?", "a", "ww") + "1. b2 *\n";
    const Outcome outcome = runBagh({"ratings", "--json"}, games);
    CHECK(outcome.status == 1);
    CHECK(fields(jsonLines(outcome).at(0), {"games", "draws"}) == "5 1");
    CHECK(jsonLines(outcome).at(0).at("advantages").size() == 2);
    for (const char* part :
         {"game 3: line 18: ", "1 game with no result", "2 games without both", "1 game with one player"})
        CHECK_MESSAGE(contains(outcome.err, part), outcome.err);
    const Outcome replayed = runBagh({"ratings", "--json", "--replay"}, games);
    CHECK(fields(jsonLines(replayed).at(0), {"games"}) == "3");
    CHECK(contains(replayed.err, "game 2: line 12: "));

    CHECK(fields(rated("White,Black,Result\nSita,Ram,1-0\nRam,Sita,1/2-1/2\n")["Sita"], {"games", "score"}) ==
          "2 0.75");
    checkFails({"ratings"}, 1, "no game to rate");
    checkFails({"ratings", "no-such-file"}, 1, "no-such-file");
}

TEST_CASE("the intervals of ratings cover the truth 95% of the time, with many draws and a lopsided schedule") {
    constexpr std::array truth{-250.0, -100.0, 0.0, 80.0, 270.0};
    constexpr double advantage = -60;
    struct Planned {
        std::size_t goats;
        std::size_t tigers;
        int games;
    };
    constexpr auto schedule = std::to_array<Planned>(
        {{0, 1, 120}, {1, 0, 20}, {2, 1, 60}, {2, 3, 15}, {3, 2, 40}, {4, 3, 50}, {0, 4, 10}, {1, 3, 25}});
    constexpr int tournaments = 300;
    Random random(1);
    int covered = 0;
    for (int tournament = 0; tournament < tournaments; ++tournament) {
        MeetingResults results;
        for (const auto& [goats, tigers, games] : schedule) {
            const double score = scoreOfElo(truth[goats] - truth[tigers] + advantage);
            const double draws = (goats + tigers > 4 ? 1.6 : 0.6) * std::min(score, 1 - score);
            auto& counts = results[{"", std::to_string(goats), std::to_string(tigers)}];
            for (int game = 0; game < games; ++game) {
                const double roll = random.fraction();
                ++counts[(roll < score - (draws / 2) ? 1U : 0U) + (roll < score + (draws / 2) ? 1U : 0U)];
            }
        }
        for (const PlayerRating& player : (*fitRatings(results)).players) {
            const double elo = truth[std::stoul(player.name)];
            covered += player.rating.low <= elo && elo <= player.rating.high ? 1 : 0;
        }
    }
    CHECK(covered / (5.0 * tournaments) == doctest::Approx(0.95).epsilon(0.02).scale(0));
}

TEST_CASE("a gauntlet plays the first engine against the rest, can be resumed and merged, and ends with the ratings") {
    const TempFolder folder;
    const Lines engines{"match",      "--engine", "cmd=greedy", "--engine",
                        "cmd=random", "--engine", "cmd=random", "--engine",
                        "cmd=greedy", "--seed",   "1",          "--variant",
                        "hulimane",   "--resume", "--out",      folder.path("games")};
    const Lines gauntlet = engines + Lines{"--gauntlet", "--games"};
    CHECK(answersOf(gauntlet + Lines{"3", "--json"}).size() == 9 + 1);
    const auto lines = answersOf(gauntlet + Lines{"10", "--json"});
    REQUIRE(lines.size() == 21 + 1);
    const Json& summary = lines.back();
    CHECK(summary.at("pairings").size() == 3);
    for (const Json& pairing : summary.at("pairings"))
        CHECK(fields(pairing, {"name", "games"}) + fields(pairing.at("goats"), {"games"}) == "\"greedy\" 105");
    CHECK(answersOf({"match", "--json", "--merge", folder.path("games")}).back() == summary);

    CHECK(Json(answersOf({"ratings", "--json", folder.path("games")})) == summary.at("ratings"));
    const std::string table = runBagh({"ratings", "--replay", folder.path("games")}).out;
    CHECK(contains(table, "greedy (2)"));
    CHECK(runBagh(gauntlet + Lines{"10"}).out.ends_with(table));
    checkFails(engines, 1, "in --gauntlet (true there, false here)\n");
}

} // namespace bagh::test
