#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"
#include "tools/play/lessons/lessons.hpp"
#include "tools/play/terminal/words.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Outcome puzzle(Lines arguments, std::string_view input = "") {
    arguments.insert(arguments.begin(), {"puzzle", "--variant", "lenchoa", "--tables", solvedFolder("lenchoa")});
    return runBagh(arguments, input);
}

std::vector<Puzzle> made(Lines arguments) {
    arguments.insert(arguments.end(), {"--json", "--seed", "1"});
    const Outcome outcome = puzzle(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    std::vector<Puzzle> puzzles;
    for (const std::string& line : outcome.lines())
        puzzles.push_back(parseLesson(line, Catalog::builtIn())->puzzle);
    return puzzles;
}

} // namespace

TEST_CASE("each step of a new puzzle has one right move by the tables, and every other is refuted") {
    const std::vector<Puzzle> puzzles = made({"--count", "12"});
    REQUIRE(puzzles.size() == 12);
    CHECK(std::ranges::any_of(puzzles, [](const Puzzle& each) { return each.solution.size() > 1; }));
    const auto tables = *Tables::open(solvedFolder("lenchoa"), puzzles.front().rules);
    for (const Puzzle& each : puzzles) {
        Position position = each.start;
        for (std::size_t ply = 0; ply < each.solution.size(); position = position.after(each.solution[ply++])) {
            if (ply % 2 != 0) continue;
            const Sample sample{position, *tables->probeMoves(position)};
            CHECK(sample.valuation.value.verdict == each.goal);
            CHECK(sample.soundMoves() == std::vector{each.solution[ply]});
            CHECK(each.refutations[ply / 2].size() + 1 == sample.valuation.moves.size());
        }
        CHECK(provePuzzle(each, *tables));
        CHECK(provePlainness(each, *tables));
    }
}

TEST_CASE("a refutation takes the goat wherever that keeps the verdict") {
    const Rules rules = builtInRules("lenchoa");
    const auto tables = *Tables::open(solvedFolder("lenchoa"), rules);
    Random random(1);
    int passedOver = 0;
    for (int round = 0; round < 30; ++round) {
        for (Game game(rules); game.moves().size() < 12 && !game.isOver();) {
            const Position position = game.position();
            const Move wrong = random.pick(game.legalMoves());
            game.play(wrong);
            if (game.isOver() || position.side == Side::tigers) continue;
            const std::vector<Move> sound = Sample{game.position(), *tables->probeMoves(game.position())}.soundMoves();
            const MoveList moves = generateMoves(game.rules(), game.position());
            const Refutation best = *refute(*tables, position, wrong, std::vector(moves.begin(), moves.end()));
            CHECK(std::ranges::count(sound, best.answer) == 1);
            const auto quiet = std::ranges::find_if_not(sound, &Move::isCapture);
            if (std::ranges::none_of(sound, &Move::isCapture) || quiet == sound.end()) continue;
            ++passedOver;
            CHECK(best.answer.isCapture());
            const Puzzle obscure{rules, position, Verdict::win, {wrong}, {{{wrong, best.verdict, *quiet}}}};
            CHECK_FALSE(provePlainness(obscure, *tables));
        }
    }
    CHECK(passedOver > 0);
}

TEST_CASE("the tip against hanging a goat is refuted by taking that goat") {
    const auto tip = std::ranges::find(builtInTips(), "hang", &Lesson::tip);
    const Move answer = std::ranges::find(tip->puzzle.refutations.front(), tip->mistake, &Refutation::wrong)->answer;
    REQUIRE(answer.isCapture());
    CHECK(answer.prey() == tip->mistake.to());
}

TEST_CASE("a seed fixes the puzzles on any number of threads, and flags narrow them") {
    const Outcome one = puzzle({"--count", "3", "--seed", "2", "--threads", "1"});
    CHECK(contains(one.out, "Puzzle 3: "));
    CHECK(one.out == puzzle({"--count", "3", "--seed", "2", "--threads", "3"}).out);
    for (const Puzzle& each : made({"--count", "2", "--side", "tigers"}))
        CHECK(each.start.side == Side::tigers);
    for (const Puzzle& each : made({"--count", "2", "--theme", "save"}))
        CHECK(themeOf(each) == PuzzleTheme::save);
    CHECK(puzzle({"--theme", "fork", "--side", "goats"}).status == 2);
    CHECK(contains(runBagh({"puzzle"}).err, "bagh solve"));
}

TEST_CASE("the check proves lessons of format 1, and finds each kind of flaw") {
    CHECK(puzzle({"--check", BAGH_TESTS_DIR "/tools/play/lessons/data/lessons-v1.jsonl"}).out ==
          "Puzzles proved: 1. Tips proved: 1. Wrong: 0.\n");

    const Puzzle sound = made({"--count", "1", "--side", "goats"}).front();
    const auto flaw = [&](void (*spoil)(Puzzle&)) {
        Puzzle spoilt = sound;
        spoil(spoilt);
        const Outcome outcome = puzzle({"--check", "-"}, formatPuzzle(spoilt));
        CHECK(outcome.status == 1);
        return outcome.err;
    };
    CHECK(contains(flaw([](Puzzle& p) { p.goal = p.goal == Verdict::win ? Verdict::draw : Verdict::win; }), "not a"));
    CHECK(contains(flaw([](Puzzle& p) { p.refutations[0].pop_back(); }), "step 1: after"));
    CHECK(contains(flaw([](Puzzle& p) { p.solution = {p.refutations[0][0].wrong}; }), "line 1"));
    CHECK(contains(flaw([](Puzzle& p) { p.theme = PuzzleTheme::fork; }), "theme"));
    for (const char* const line :
         {"{", "[]", R"({"format":2})", R"({"format":1,"variant":"chess"})", "[[[[[[[[1]]]]]]]]"})
        CHECK(contains(puzzle({"--check", "-"}, line).err, "line 1: "));
}

TEST_CASE("a habit is scored over the positions that tell its moves from the others") {
    const Rules rules(Catalog::builtIn().variants().front());
    const auto move = [&](std::string_view text) { return *parseMove(Game(rules), text); };
    const Value loss{Verdict::loss};
    const std::vector<Sample> samples{{rules.start(), {{}, {{move("c3"), {}}, {move("c1"), loss}, {move("b2"), loss}}}},
                                      {rules.start(), {{}, {{move("c3"), {}}, {move("b2"), {}}}}},
                                      {rules.start(), {{}, {{move("c3"), {}}, {move("c1"), loss}}}}};
    CHECK((*scoreHabit("hang", rules, samples) == HabitScore{1, 50, 100}));
    CHECK_FALSE(scoreHabit("luck", rules, samples));
}

TEST_CASE("the built-in puzzles differ, and cover both main games, both sides, each theme and each grade") {
    std::set<std::string> positions;
    std::set<std::string> largeGames;
    std::set<std::string> kinds;
    for (const Lesson& lesson : builtInPuzzles()) {
        const Puzzle& each = lesson.puzzle;
        const Board& board = each.rules.board();
        positions.insert(formatFen(board, canonical(board, each.start)));
        CHECK(themeOf(each) == each.theme);
        if (!each.rules.variant().herd.empty()) {
            largeGames.insert(fmt::format("{} {}", each.rules.variant().name, sideName(each.start.side)));
            continue;
        }
        kinds.insert(fmt::format("{} theme {}", each.rules.variant().name, static_cast<int>(each.theme)));
        kinds.insert(fmt::format("{} {} {}", each.rules.variant().name, sideName(each.start.side), each.grade));
    }
    CHECK(positions.size() == builtInPuzzles().size());
    CHECK(largeGames.size() == 4);
    CHECK(kinds.size() == 2 * (puzzleThemeNames.size() + (2 * puzzleGradeNames.size())));
}

TEST_CASE("each tip has its words, and ten goats do trap four tigers") {
    for (const Lesson& tip : builtInTips()) {
        const auto has = [&](const char* part) { return !say({"tip." + tip.tip + part}).starts_with("tip."); };
        CAPTURE(tip.tip);
        CHECK((has(".title") && has(".text")));
        CHECK(has(".mistake") == static_cast<bool>(tip.mistake));
        CHECK((has(".following") && has(".ignoring")) == !tip.habit.empty());
    }
    const auto ten = std::ranges::find(builtInTips(), "ten_goats", &Lesson::tip);
    REQUIRE(ten != builtInTips().end());
    const Position end = ten->puzzle.start.after(ten->puzzle.solution.front());
    CHECK(end.goats.size() == 10);
    CHECK(trappedTigers(ten->puzzle.rules.board(), end).size() == 4);
}

} // namespace bagh::test
