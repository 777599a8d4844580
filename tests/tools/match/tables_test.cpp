#include "engine/tables/tables.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"
#include "tests/tools/match/matches.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines withTables() {
    return {"--variant", "hulimane", "--tables", solvedFolder("hulimane"), "--seed", "1"};
}

} // namespace

TEST_CASE("with tables, openings are drawn positions and each engine's errors are counted") {
    const TempFolder folder;
    const Lines flags{"--games", "20",          "--depth", "1",     "--repetition",
                      "off",     "--max-plies", "40",      "--out", folder.path("games")};
    const Json summary = answersOf(matchOf(baghCommand, "cmd=random", withTables() + flags)).back();
    CHECK(fields(summary, {"losses", "errors_per_game"}) == "0 0.0");

    const auto tables = *Tables::open(solvedFolder("hulimane"), builtInRules("hulimane"));
    const auto reviews = answersOf({"review", "--json", "--tables", solvedFolder("hulimane"), folder.path("games")});
    int allErrors = 0;
    for (std::size_t i = 0; const Record& record : recordsIn(folder.read("games"))) {
        const std::size_t openingPlies = std::stoul(std::string(*record.tag("OpeningPlies")));
        CHECK(tables->probe(record.game.positions()[openingPlies])->verdict == Verdict::draw);
        int errors = 0;
        for (const Json& move : reviews.at(i).at("moves"))
            if (move.at("ply") > openingPlies && move.at("before") != move.at("after")) ++errors;
        CHECK(record.tag(i++ % 2 == 0 ? "BlackErrors" : "WhiteErrors") == std::to_string(errors));
        allErrors += errors;
    }
    CHECK(allErrors > 0);
    CHECK(summary.at("engines").at(1).at("errors_per_game").get<double>() == doctest::Approx(allErrors / 20.0));
    CHECK(contains(runBagh({"match", "--merge", folder.path("games")}).out, "errors/game"));
}

TEST_CASE("exam reads both forms of a sample, and finds no fault with perfect play") {
    const Lines sample = Lines{"sample", "--count", "60"} + withTables();
    const std::string jsonSample = runBagh(sample).out;
    const Lines exam{"exam", "--json", "--depth", "1", "--hash", "1", "--seed", "1"};
    CHECK(fields(answersOf(exam + Lines{"--tables", solvedFolder("hulimane")}, jsonSample).back(),
                 {"positions", "wrong"}) == "60 0");

    const auto marks = [&](const std::string& positions) {
        return answersOf(exam + Lines{"--no-tables"}, positions).back();
    };
    const Json searched = marks(jsonSample);
    CHECK(searched.at("wrong").get<int>() > 0);
    CHECK(marks(runBagh(sample + Lines{"--csv"}).out).dump() == searched.dump());
}

} // namespace bagh::test
