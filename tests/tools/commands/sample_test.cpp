#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/solved.hpp"
#include "tools/reports/sample_file.hpp"

#include <doctest/doctest.h>

#include <set>

namespace bagh::test {
namespace {

Outcome onLenChoa(Lines words, std::string_view input = "") {
    words.insert(words.end(), {"--variant", "lenchoa", "--tables", solvedFolder("lenchoa")});
    return runBagh(words, input);
}

Position positionOf(const Json& line) {
    return gameOf(line.at("fen").get<std::string>(), builtInRules("lenchoa")).position();
}

} // namespace

TEST_CASE("every kind of sample has the tables' values, and no twins") {
    const Rules rules = builtInRules("lenchoa");
    const Board& board = rules.board();
    const auto tables = *Tables::open(solvedFolder("lenchoa"), rules);
    for (const char* kind : {"play", "critical", "Uniform"}) {
        const Outcome outcome = onLenChoa({"sample", "--kind", kind, "--count", "100", "--seed", "1"});
        CHECK(outcome.status == 0);
        CHECK(outcome.err.empty());
        std::set<std::string> families;
        for (const Json& line : jsonLines(outcome)) {
            const Position position = positionOf(line);
            families.insert(formatFen(board, canonical(board, position)));
            const Valuation truth = *tables->probeMoves(position);
            CHECK(line.at("value") == std::string(verdictName(truth.value.verdict)));
            REQUIRE(line.at("moves").size() == truth.moves.size());
            Json best = Json::array();
            for (std::size_t i = 0; i < truth.moves.size(); ++i) {
                const auto& [move, value] = truth.moves[i];
                CHECK(line.at("moves").at(i).at("move") == formatMove(board, move));
                CHECK(line.at("moves").at(i).at("value") == std::string(verdictName(value.verdict)));
                if (value.verdict == truth.value.verdict) best.push_back(formatMove(board, move));
            }
            CHECK(line.at("best") == best);
        }
        CHECK(families.size() == 100);
        CHECK(outcome.lines().size() == 100);
    }
}

TEST_CASE("in a critical position, at least half of the safe-looking moves lose value") {
    const Rules rules = builtInRules("lenchoa");
    const auto lines = jsonLines(onLenChoa({"sample", "--kind", "critical", "--count", "100", "--seed", "2"}));
    REQUIRE(lines.size() == 100);
    for (const Json& line : lines) {
        const Game game(rules, positionOf(line));
        std::array<int, 2> moves{}; // by whether a goat is left hanging
        std::array<int, 2> losing{};
        for (const Json& each : line.at("moves")) {
            const Position next = game.position().after(*parseMove(game, each.at("move").get<std::string>()));
            const std::size_t hangs = next.side == Side::tigers && canCapture(rules.board(), next) ? 1 : 0;
            ++moves.at(hangs);
            losing.at(hangs) += static_cast<int>(each.at("value") != line.at("value"));
        }
        const std::size_t safest = moves[0] > 0 ? 0 : 1;
        CHECK(2 * losing.at(safest) >= moves.at(safest));
    }
}

TEST_CASE("a sample can be narrowed to a side and a phase") {
    for (const char* kind : {"play", "uniform"}) {
        const auto lines =
            jsonLines(onLenChoa({"sample", "--kind", kind, "--count", "20", "--side", "tigers", "--phase", "sliding"}));
        CHECK(lines.size() == 20);
        for (const Json& line : lines) {
            CHECK(positionOf(line).side == Side::tigers);
            CHECK(positionOf(line).isSliding());
        }
    }
}

TEST_CASE("a seed fixes a sample on any number of threads, and a fresh seed is told") {
    const Outcome fresh = onLenChoa({"sample", "--count", "50", "--threads", "3"});
    const std::string told = "bagh: the seed is ";
    REQUIRE(fresh.err.starts_with(told));
    const std::string seed = fresh.err.substr(told.size(), fresh.err.size() - told.size() - 1);
    CHECK(onLenChoa({"sample", "--count", "50", "--threads", "1", "--seed", seed}).out == fresh.out);
    CHECK(onLenChoa({"sample", "--count", "50", "--seed", seed + "1"}).out != fresh.out);
}

TEST_CASE("the CSV holds the same positions, and the exact analysis agrees with it") {
    const auto lines = jsonLines(onLenChoa({"sample", "--count", "60", "--seed", "3"}));
    const Lines rows = onLenChoa({"sample", "--count", "60", "--seed", "3", "--csv"}).lines();
    REQUIRE(lines.size() == 60);
    REQUIRE(rows.size() == 61);
    CHECK(rows.front() == sampleCsvHeader);

    std::string fens;
    for (const Json& line : lines)
        fens += line.at("fen").get<std::string>() + '\n';
    const auto answers = jsonLines(onLenChoa({"analyse", "--exact", "--all-moves", "--json"}, fens));
    REQUIRE(answers.size() == 60);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CHECK(contains(rows[i + 1], lines[i].at("fen").get<std::string>()));
        CHECK(answers[i].at("value") == lines[i].at("value"));
        CHECK(answers[i].at("moves").size() == lines[i].at("moves").size());
    }
}

TEST_CASE("an exact analysis fails where the draw rules could change the value") {
    const Outcome outcome = onLenChoa({"analyse", "--exact", "--repetition", "forbid"}, "startpos\n");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "line 1: no exact value"));
}

TEST_CASE("sample says why it cannot give what was asked for") {
    const Outcome tooMany =
        runBagh({"sample", "--variant", "hulimane", "--tables", solvedFolder("hulimane"), "--phase", "sliding",
                 "--side", "tigers", "--kind", "uniform", "--count", "100000", "--seed", "1"});
    CHECK(tooMany.status == 1);
    CHECK(contains(tooMany.err, "found only " + std::to_string(tooMany.lines().size()) + " such positions"));

    const Outcome noTables = runBagh({"sample"});
    CHECK(noTables.status == 1);
    CHECK(contains(noTables.err, "bagh solve"));

    for (const Lines& wrong : {Lines{"sample", "--kind", "hard"}, Lines{"sample", "--csv", "--json"},
                               Lines{"sample", "--count", "0"}, Lines{"sample", "--no-tables"}}) {
        const Outcome outcome = onLenChoa(wrong);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
    }
}

} // namespace bagh::test
