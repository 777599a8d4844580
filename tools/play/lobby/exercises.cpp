#include "tools/play/lobby/exercises.hpp"

#include "engine/game/notation.hpp"
#include "tools/play/lessons/lessons.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

Json summary(const Puzzle& puzzle) {
    return {{"variant", puzzle.rules.variant().name},
            {"fen", formatFen(puzzle.rules.board(), puzzle.start)},
            {"side", sideName(puzzle.start.side)},
            {"goal", verdictName(puzzle.goal)},
            {"steps", puzzle.refutations.size()}};
}

const Lesson& lessonOf(const Fields& request) {
    const bool isTip = request.has("tip");
    const std::span<const Lesson> lessons = isTip ? builtInTips() : builtInPuzzles();
    return lessons[static_cast<std::size_t>(request.number(isTip ? "tip" : "puzzle", 1, std::ssize(lessons)) - 1)];
}

/// Plays a move, and tells what it did.
Json narrate(Game& game, Move move) {
    const Phrase motive = motivePhrase(game.rules(), game.position(), move);
    game.play(move);
    return {{"motive", views::phrase(motive)}, {"state", views::state(game, false)}};
}

} // namespace

Json listExercises() {
    Json puzzles = Json::array();
    for (const Lesson& lesson : builtInPuzzles()) {
        Json& json = puzzles.emplace_back(summary(lesson.puzzle));
        json["theme"] = puzzleThemeNames[static_cast<std::size_t>(lesson.puzzle.theme)];
        json["grade"] = puzzleGradeNames[lesson.puzzle.grade];
    }
    Json tips = Json::array();
    for (const Lesson& lesson : builtInTips()) {
        Json& json = tips.emplace_back(summary(lesson.puzzle));
        json["name"] = lesson.tip;
        json["state"] = views::state(Game(lesson.puzzle.rules, lesson.puzzle.start), false);
        if (lesson.mistake) json["mistake"] = views::move(lesson.puzzle.rules.board(), lesson.mistake);
        if (const auto [positions, following, ignoring] = lesson.score; !lesson.habit.empty())
            json["habit"] = {{"positions", positions}, {"following", following}, {"ignoring", ignoring}};
    }
    return {{"puzzles", puzzles}, {"tips", tips}};
}

Json tryExercise(const Fields& request) {
    const Lesson& lesson = lessonOf(request);
    const Puzzle& puzzle = lesson.puzzle;
    const auto step = static_cast<std::size_t>(request.number("step", 0, std::ssize(puzzle.refutations) - 1));
    Game game(puzzle.rules, puzzle.start);
    for (const Move move : std::span(puzzle.solution).first(2 * step))
        game.play(move);
    if (!request.has("move"))
        return {{"state", views::state(game, false)}, {"right", views::move(game.board(), puzzle.solution[2 * step])}};

    const Move tried = legalMove(game, request.text("move"));
    Json json{{"tried", narrate(game, tried)}};
    const std::vector<Refutation>& refutations = puzzle.refutations[step];
    if (const auto refuted = std::ranges::find(refutations, tried, &Refutation::wrong); refuted != refutations.end()) {
        json["outcome"] = "wrong";
        json["verdict"] = verdictName(refuted->verdict);
        json["reply"] = narrate(game, refuted->answer);
    } else if (lesson.isStrict && tried != puzzle.solution[2 * step]) {
        json["outcome"] = "sound";
    } else if (tried == puzzle.solution[2 * step] && step + 1 < puzzle.refutations.size()) {
        json["outcome"] = "right";
        json["reply"] = narrate(game, puzzle.solution[(2 * step) + 1]);
    } else {
        json["outcome"] = "solved";
    }
    return json;
}

} // namespace bagh
