#include "engine/game/notation.hpp"
#include "engine/tables/tables.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines exploring(Lines flags = {}) {
    flags.insert(flags.begin(), {"explore", "--variant", "hulimane", "--tables", solvedFolder("hulimane")});
    return flags;
}

std::string exploredValue(const Json& json) {
    const auto verdict = json.at("value").get<std::string>();
    return json.at("plies").is_null() ? verdict : fmt::format("{}:{}", verdict, json.at("plies").get<int>());
}

void checkBranches(const Json& answer, const Game& game, const Tables& tables) {
    const Valuation truth = *tables.probeMoves(game.position());
    CHECK(exploredValue(answer) == formatValue(truth.value));
    REQUIRE(answer.at("moves").size() == truth.moves.size());
    std::pair last(Verdict::loss, 0);
    for (const Json& branch : answer.at("moves")) {
        const Move move = *parseMove(game, branch.at("move").get<std::string>());
        const Value value = std::ranges::find(truth.moves, move, &MoveValue::move)->value;
        const Valuation next = *tables.probeMoves(game.position().after(move));
        const auto sound = static_cast<int>(std::ranges::count_if(
            next.moves, [&](const MoveValue& reply) { return reply.value.verdict == next.value.verdict; }));
        CHECK(exploredValue(branch) == formatValue(value));
        CHECK(fields(branch, {"replies", "sound_replies"}) == fmt::format("{} {}", next.moves.size(), sound));
        const std::pair place(reversed(value.verdict), value.verdict == Verdict::win ? -value.rank() : sound);
        CHECK((&branch == &answer.at("moves").front() || last <= place));
        last = place;
    }
}

} // namespace

TEST_CASE("explore agrees with the tables on every move and reply, and sorts by value and narrowness") {
    const Rules rules = builtInRules("hulimane");
    const auto tables = *Tables::open(solvedFolder("hulimane"), rules);
    Random random(5);
    std::vector<Game> games;
    std::string input;
    while (games.size() < 1000)
        input += formatFen(rules.board(), games.emplace_back(rules, randomPosition(rules, random)).position()) + "\n";
    const auto answers = answersOf(exploring({"--json"}), input);
    REQUIRE(answers.size() == games.size());
    for (std::size_t i = 0; i < games.size(); ++i)
        checkBranches(answers[i], games[i], *tables);
}

TEST_CASE("with no input explore takes the start, marks mirror images, and goes deeper through the others") {
    const Json start = answersOf(exploring({"--json", "--plies", "2"})).at(0);
    CHECK(fields(start, {"fen", "value"}) == R"("T/3/3/3 g 5 0" "win")");
    std::map<std::string, std::string> mirrors;
    for (const Json& branch : start.at("moves")) {
        const bool isMirror = !branch.at("mirror_of").is_null();
        if (isMirror) mirrors[branch.at("move")] = branch.at("mirror_of");
        CHECK(branch.value("moves", Json::array()).size() == (isMirror ? 0 : branch.at("replies").get<std::size_t>()));
    }
    CHECK(mirrors == std::map<std::string, std::string>{{"c1", "a1"}, {"c2", "a2"}, {"c3", "a3"}});
    CHECK(runBagh(exploring()).lines().size() == 2 + 6);
}

TEST_CASE("explore knows that a third repetition draws") {
    const Rules rules = builtInRules("hulimane");
    const auto tables = *Tables::open(solvedFolder("hulimane"), rules);
    Random random(1);
    Game game(rules);
    while (game.ending() != Ending::repetition || tables->probe(game.position())->verdict == Verdict::draw) {
        if (game.isOver()) game = Game(rules);
        game.play(random.pick(game.legalMoves()));
    }
    const std::string repeats = formatMove(game.board(), game.moves().back());
    game.undo();
    const Json moves = answersOf(exploring({"--json"}), formatMoves(game.board(), game.moves())).at(0).at("moves");
    const auto found = std::ranges::find_if(moves, [&](const Json& each) { return each.at("move") == repeats; });
    CHECK(fields(*found, {"value", "exact", "replies"}) == R"("draw" true 0)");
}

TEST_CASE("explore reports a bad line and goes on, and with no tables says how to get them") {
    const Outcome mixed = runBagh(exploring({"--json"}), "z9\nc1 ; a corner\n");
    CHECK(mixed.status == 1);
    CHECK(jsonLines(mixed).at(0).contains("error"));
    CHECK(fields(jsonLines(mixed).at(1), {"line", "comment"}) == R"(2 "a corner")");

    const Outcome bare = runBagh({"explore"});
    CHECK(bare.status == 1);
    CHECK(contains(bare.err, "bagh solve"));
}

} // namespace bagh::test
