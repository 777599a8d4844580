#include "engine/game/notation.hpp"
#include "engine/record/record.hpp"
#include "engine/tables/tables.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {
namespace {

std::vector<Game> randomGames(const Rules& rules, int count) {
    Random random(1);
    std::vector<Game> games(static_cast<std::size_t>(count), Game(rules));
    for (Game& game : games)
        while (!game.isOver() && game.moves().size() < 60)
            game.play(random.pick(game.legalMoves()));
    return games;
}

std::vector<Json> reviewsOf(const std::vector<Game>& games, const std::string& folder) {
    std::string text;
    for (const Game& game : games)
        text += formatRecord({game});
    auto reviews = answersOf({"review", "--json", "--depth", "2", "--hash", "1", "--tables", folder}, text);
    REQUIRE(reviews.size() == games.size());
    return reviews;
}

void checkGrade(const Json& graded, const Game& game, std::size_t ply, const Tables& tables) {
    const Valuation truth = *tables.probeMoves(game.positions()[ply]);
    std::map<std::string, Value> values;
    std::set<std::string> sound;
    for (const auto& [move, value] : truth.moves) {
        values[formatMove(game.board(), move)] = value;
        if (value.verdict == truth.value.verdict) sound.insert(formatMove(game.board(), move));
    }
    const Value played = values.at(formatMove(game.board(), game.moves()[ply]));
    std::string grade = played.rank() == truth.value.rank() ? "best" : "good";
    if (played.verdict != truth.value.verdict) grade = played.verdict == Verdict::loss ? "blunder" : "mistake";
    if (values.size() == 1) grade = "forced";

    INFO(graded.dump());
    CHECK(fields(graded, {"before", "after", "grade", "exact"}) ==
          fmt::format(R"("{}" "{}" "{}" true)", verdictName(truth.value.verdict), verdictName(played.verdict), grade));
    CHECK(values.at(graded.at("best")).rank() == truth.value.rank());
    CHECK(graded.at("sound").get<std::set<std::string>>() == sound);
}

} // namespace

TEST_CASE("with tables every grade is exact, and the losing move is the loser's last blunder") {
    const Rules rules = builtInRules("hulimane", {.repetition = Repetition::off});
    const auto tables = *Tables::open(solvedFolder("hulimane"), rules);
    const auto games = randomGames(rules, 40);
    const auto reviews = reviewsOf(games, solvedFolder("hulimane"));
    std::set<std::string> grades;
    int losingMoves = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const Json& review = reviews[i];
        Json lastBlunder;
        for (std::size_t ply = 0; const Json& move : review.at("moves")) {
            checkGrade(move, games[i], ply++, *tables);
            grades.insert(move.at("grade").get<std::string>());
            if (move.at("side") == review.at("loser") && move.at("grade") == "blunder") lastBlunder = move;
        }
        CHECK(review.at("losing_move").dump() == lastBlunder.dump());
        losingMoves += lastBlunder.is_null() ? 0 : 1;
    }
    CHECK(grades == std::set<std::string>{"forced", "best", "good", "mistake", "blunder"});
    CHECK(losingMoves > 0);
}

TEST_CASE("a move that throws a win away by repetition is a mistake") {
    const Rules rules = builtInRules("hulimane");
    const auto tables = *Tables::open(solvedFolder("hulimane"), rules);
    // Random games whose last move repeats where another would have won at once.
    std::vector<Game> games = randomGames(rules, 2000);
    std::erase_if(games, [&](const Game& game) {
        return game.ending() != Ending::repetition || tables->probe(game.positions().end()[-2])->plies != 1;
    });
    REQUIRE_FALSE(games.empty());
    for (const Json& review : reviewsOf(games, solvedFolder("hulimane"))) {
        CHECK(fields(review, {"result", "loser"}) == R"("draw" null)");
        CHECK(fields(review.at("moves").back(), {"before", "after", "grade", "exact"}) ==
              R"("win" "draw" "mistake" true)");
    }
}

TEST_CASE("a move is never the best while another is named as better") {
    int doubtful = 0;
    for (const Json& review : reviewsOf(randomGames(builtInRules("hulimane"), 300), solvedFolder("hulimane"))) {
        for (const Json& move : review.at("moves")) {
            if (move.at("exact") == true || move.at("best") == move.at("move")) continue;
            ++doubtful;
            CHECK(fields(move, {"grade"}) != R"("best")");
        }
    }
    CHECK(doubtful > 0);
}

TEST_CASE("the winner is not blamed for a won game that was resigned") {
    const Outcome outcome = runBagh({"review", "--variant", "hulimane", "--tables", solvedFolder("hulimane")},
                                    "c1 b4b3 a3 b3b4 b1 b4a2 a3\nTigers resigned");
    CHECK(contains(outcome.out, "No move lost the game: the tigers were winning at the end (exact)."));
}

TEST_CASE("where repetition is forbidden the tables prove nothing, so a grade is estimated") {
    const auto games = randomGames(builtInRules("hulimane", {.repetition = Repetition::forbid}), 1);
    CHECK(fields(reviewsOf(games, solvedFolder("hulimane")).at(0).at("moves").at(0), {"exact", "sound"}) ==
          "false null");
}

TEST_CASE("damaged tables are reported, and the grades are estimated") {
    const TempFolder folder;
    for (const auto& file : std::filesystem::directory_iterator(solvedFolder("hulimane"))) {
        const std::filesystem::path copy = folder.path(file.path().filename().string());
        copy_file(file.path(), copy);
        resize_file(copy, file.file_size() / 2);
    }
    const Outcome outcome =
        runBagh({"review", "--variant", "hulimane", "--depth", "2", "--tables", folder.path()}, "b2");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "are estimated"));
    CHECK(contains(outcome.out, "estimated"));
}

} // namespace bagh::test
