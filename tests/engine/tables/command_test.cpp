// What `bagh solve` prints.

#include "engine/game/catalog.hpp"
#include "tests/engine/tables/naive_solver.hpp"
#include "tests/engine/tables/small_games.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/json_lines.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace bagh::test {
namespace {

using Counts = std::array<std::uint64_t, 3>;

/// Win, draw and loss, summed over the layers that are `wanted`.
template <typename Wanted>
std::string sum(const std::vector<CensusLayer>& layers, Counts CensusLayer::* counts, Side toMove, Wanted wanted) {
    Counts total{};
    for (const CensusLayer& layer : layers)
        for (std::size_t verdict = 0; verdict < 3 && layer.toMove == toMove && wanted(layer); ++verdict)
            total[verdict] += (layer.*counts)[verdict];
    return fmt::format("{}, {}, {}", total[2], total[1], total[0]);
}

template <typename Wanted>
std::string row(int number, const std::vector<CensusLayer>& layers, Counts CensusLayer::* counts, Wanted wanted) {
    return fmt::format("{:8}  {:38}  {}\n", number, sum(layers, counts, Side::goats, wanted),
                       sum(layers, counts, Side::tigers, wanted));
}

} // namespace

TEST_CASE("solve ends with the file and the game's value, for whichever side has the win") {
    const TempFolder folder;
    std::set<std::string> endings;
    const std::string variants = folder.write("trio.ini", "[trio]\nbase = lenchoa\ntigers = b4 a1 c1\ncaptures = 1\n");
    const Catalog catalog = *Catalog::load(variants);
    for (const std::string variant : {"lenchoa", "hulimane", "trio"}) {
        const Rules rules(*catalog.find(variant), {.goats = variant == "lenchoa" ? 3 : 5});
        const int goats = rules.goats();
        const auto truth = solveNaively(rules);
        const Value value = std::ranges::find(truth, rules.start(), &ValuedPosition::position)->value;
        const std::array endingOf{"win for the tigers.", "draw.", "win for the goats."};
        const std::string ending = endingOf.at(static_cast<std::size_t>(value.verdict));
        endings.insert(ending);

        Lines arguments{"solve",   "--variants",          variants,   "--variant",  variant,
                        "--goats", std::to_string(goats), "--tables", folder.path()};
        const Outcome outcome = runBagh(arguments);
        REQUIRE(outcome.lines().size() == 2);
        CHECK(contains(outcome.err, " of memory and up to about "));
        CHECK(outcome.lines()[1] == fmt::format("With perfect play, {} with {} goats and {} captures is a {}", variant,
                                                goats, rules.captures(), ending));

        arguments.emplace_back("--json");
        const Json answer = answersOf(arguments).at(0);
        const std::string file = answer["file"];
        CHECK(answer["value"] == verdictName(value.verdict));
        CHECK(answer["bytes"] == std::filesystem::file_size(file));
        CHECK(outcome.lines()[0].starts_with("Tables: " + file));
    }
    CHECK(endings.size() == 3);
}

TEST_CASE("where the tigers begin, the value is theirs") {
    const TempFolder folder;
    Lines arguments{"solve", "--variant", "hatdiviyan", "--tables", folder.path()};
    CHECK(runBagh(arguments).out.ends_with("is a win for the goats.\n"));
    arguments.insert(arguments.end(), {"--verify", "--json"});
    CHECK(fields(answersOf(arguments).at(0), {"side", "value"}) == R"("tigers" "loss")");
}

TEST_CASE("what needs tables refuses a game that cannot have them, with the reason") {
    const TempFolder folder;
    const std::string variants = folder.write("hub.ini", hubSection("hub") + "jumps = chain\n");
    for (const auto& [variant, reason] : {std::pair("baghguti", "it has stacks"),
                                          {"diviyankeliya", "it has 49 points"},
                                          {"hub", "of memory is free"}}) {
        for (Lines arguments : {Lines{"solve"}, Lines{"sample"}, Lines{"puzzle"}, Lines{"train", "--hand-made"}}) {
            arguments.insert(arguments.end(),
                             {"--variants", variants, "--variant", variant, "--tables", folder.path("new")});
            const Outcome outcome = runBagh(arguments);
            CHECK(outcome.status == 1);
            CHECK_MESSAGE(contains(outcome.err, reason), outcome.err);
        }
    }
    CHECK(namesIn(folder) == Lines{"hub.ini"});
    const std::string probed = runBagh({"--variant", "diviyankeliya"}, "position startpos\nprobe\n").out;
    CHECK(contains(probed, "it has 49 points"));
    CHECK(contains(probed, "probe unknown"));
}

TEST_CASE("--census prints the naive counts, as tables and as JSON") {
    const TempFolder folder;
    const Rules rules = rulesOf("hulimane");
    const auto layers = countNaively(rules, solveNaively(rules));
    Lines arguments{"solve", "--variant", "hulimane", "--census", "--tables", folder.path()};

    std::string sliding;
    for (int captured = 0; captured < rules.captures(); ++captured)
        sliding += row(captured, layers, &CensusLayer::distinct,
                       [&](const CensusLayer& layer) { return layer.hand == 0 && layer.captured == captured; });
    std::string whole;
    for (int hand = 0; hand <= rules.goats(); ++hand)
        whole += row(hand, layers, &CensusLayer::all, [&](const CensusLayer& layer) { return layer.hand == hand; });
    const std::string text = runBagh(arguments).out;
    CHECK(contains(text, "tigers to move\n" + sliding + "\nThe whole game"));
    CHECK(contains(text, "tigers to move\n" + whole + "\nThe longest wins"));

    arguments.emplace_back("--json");
    const auto answers = answersOf(arguments);
    REQUIRE(answers.size() == layers.size() + 1);
    std::map<std::string, std::pair<int, std::string>> longest;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto& [hand, captured, toMove, all, distinct, longestWins] = layers[i];
        CHECK(fields(answers[i], {"hand", "captured", "side"}) ==
              fmt::format("{} {} \"{}\"", hand, captured, sideName(toMove)));
        CHECK(fields(answers[i]["all"], {"loss", "draw", "win"}) == fmt::to_string(fmt::join(all, " ")));
        CHECK(fields(answers[i]["distinct"], {"loss", "draw", "win"}) == fmt::to_string(fmt::join(distinct, " ")));
        for (const Side winner : {Side::goats, Side::tigers}) {
            const auto& win = longestWins[static_cast<std::size_t>(winner)];
            const std::string side(sideName(winner));
            const Json given = answers[i].value("longest", Json::object()).value(side, Json::object());
            CHECK(given.value("plies", -1) == (win ? win->plies : -1));
            if (win && win->plies > longest[side].first) longest[side] = {win->plies, given.value("fen", "")};
        }
    }
    REQUIRE(longest.size() == 2);
    for (const auto& [side, win] : longest)
        CHECK(contains(text, fmt::format(" {}  {} plies: {}\n", side, win.first, win.second)));
}

TEST_CASE("progress runs from the sliding phase to a full hand, and never back") {
    std::vector<SolveProgress> reports;
    const SolvedGame solved(rulesOf("lenchoa"), {.onProgress = [&](SolveProgress at) { reports.push_back(at); }});
    REQUIRE(!reports.empty());
    CHECK(std::ranges::is_sorted(reports, {}, &SolveProgress::hand));
    CHECK(std::ranges::is_sorted(reports, {}, &SolveProgress::share));
    CHECK(reports.front().share == 0);
    CHECK(reports.back().hand == solved.rules.goats());
    CHECK(reports.back().share > 0.9);
    CHECK(reports.back().share <= 1);
}

} // namespace bagh::test
