#include "tools/play/lessons/lessons.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/embedded.hpp"
#include "engine/support/text.hpp"
#include "protocol/views/json.hpp"

#include <algorithm>
#include <stdexcept>

namespace bagh {

std::span<const EmbeddedFile> lessonFiles(); // NOLINT(misc-use-internal-linkage): the build writes it

namespace {

constexpr int deepestNesting = 5;
constexpr int mostParts = 10'000;
constexpr std::array verdictNames{verdictName(Verdict::loss), verdictName(Verdict::draw), verdictName(Verdict::win)};

template <typename T>
T must(Result<T> result) {
    if (!result) throw std::invalid_argument(result.error().message);
    return *std::move(result);
}

void require(bool holds, const char* complaint) {
    if (!holds) throw std::invalid_argument(complaint);
}

std::size_t indexOf(const Json& name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) throw std::invalid_argument("unknown word " + quote(name.get<std::string>()));
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<Refutation> readRefutations(const Json& byMove, Game& game) {
    std::vector<Refutation> refutations;
    for (const auto& [text, facts] : byMove.items()) {
        const Move wrong = must(parseMove(game, text));
        require(std::ranges::count(refutations, wrong, &Refutation::wrong) == 0, "a move is refuted twice");
        game.play(wrong);
        refutations.push_back({wrong, static_cast<Verdict>(indexOf(facts.at(0), verdictNames)),
                               must(parseMove(game, facts.at(1).get<std::string>()))});
        game.undo();
    }
    return refutations;
}

Puzzle readPuzzle(const Json& json, const Catalog& catalog) {
    const auto count = [&](const char* key) {
        return static_cast<int>(must(parseInteger(json.at(key).dump(), key, 1, maxGoats)));
    };
    const Variant variant = must(catalog.find(json.at("variant").get<std::string>()));
    const Rules rules = must(Rules::make(variant, {count("goats"), count("captures")}));
    Puzzle puzzle{rules, must(parseFen(rules, json.at("fen").get<std::string>())),
                  static_cast<Verdict>(indexOf(json.at("goal"), verdictNames))};
    require(json.at("solution").size() % 2 == 1, "a solution starts and ends with a move of the solver");
    Game game(rules, puzzle.start);
    for (const Json& text : json.at("solution")) {
        if (game.position().side == puzzle.start.side)
            puzzle.refutations.push_back(readRefutations(json.at("refutations").at(puzzle.refutations.size()), game));
        game.play(puzzle.solution.emplace_back(must(parseMove(game, text.get<std::string>()))));
    }
    return puzzle;
}

Lesson readLesson(const Json& json, const Catalog& catalog) {
    must(checkVersion(json.at("format").dump(), lessonFormatVersion));
    Lesson lesson{readPuzzle(json, catalog), json.value("tip", "")};
    Puzzle& puzzle = lesson.puzzle;
    if (lesson.tip.empty()) {
        puzzle.theme = static_cast<PuzzleTheme>(indexOf(json.at("theme"), puzzleThemeNames));
        puzzle.grade = indexOf(json.at("grade"), puzzleGradeNames);
    }
    lesson.isStrict = json.value("strict", false);
    if (json.contains("mistake")) {
        lesson.mistake = must(parseMove(Game(puzzle.rules, puzzle.start), json["mistake"].get<std::string>()));
        require(std::ranges::count(puzzle.refutations.front(), lesson.mistake, &Refutation::wrong) == 1,
                "the mistake is not refuted");
    }
    if (json.contains("habit")) {
        const Json& habit = json["habit"];
        lesson.habit = habit.at("name").get<std::string>();
        lesson.score = {habit.at("positions").get<int>(), habit.at("following").get<int>(),
                        habit.at("ignoring").get<int>()};
    }
    return lesson;
}

std::vector<Lesson> builtIn(std::string_view name) {
    std::vector<Lesson> lessons;
    for (const std::string_view line : splitLines(std::ranges::find(lessonFiles(), name, &EmbeddedFile::name)->bytes))
        if (!isBlankOrComment(line)) lessons.push_back(must(parseLesson(line, Catalog::builtIn())));
    return lessons;
}

} // namespace

std::string formatPuzzle(const Puzzle& puzzle) {
    const Board& board = puzzle.rules.board();
    Json solution = Json::array();
    for (const Move move : puzzle.solution)
        solution.push_back(formatMove(board, move));
    Json refutations = Json::array();
    for (const std::vector<Refutation>& turn : puzzle.refutations) {
        Json& byMove = refutations.emplace_back(Json::object());
        for (const auto& [wrong, verdict, answer] : turn)
            byMove[formatMove(board, wrong)] = Json::array({verdictName(verdict), formatMove(board, answer)});
    }
    return formatJson({{"format", lessonFormatVersion},
                       {"variant", puzzle.rules.variant().name},
                       {"goats", puzzle.rules.goats()},
                       {"captures", puzzle.rules.captures()},
                       {"fen", formatFen(board, puzzle.start)},
                       {"goal", verdictName(puzzle.goal)},
                       {"solution", solution},
                       {"theme", puzzleThemeNames[static_cast<std::size_t>(puzzle.theme)]},
                       {"grade", puzzleGradeNames[puzzle.grade]},
                       {"refutations", refutations}});
}

Result<Lesson> parseLesson(std::string_view line, const Catalog& catalog) {
    int parts = 0;
    const auto modest = [&](int depth, Json::parse_event_t, Json&) {
        require(depth <= deepestNesting && ++parts <= mostParts, "it is too large or too deeply nested for a puzzle");
        return true;
    };
    try {
        return readLesson(Json::parse(line, modest), catalog);
    } catch (const Json::exception& fault) {
        const std::string_view text = fault.what();
        return error("this is no puzzle: {}", excerpt(text.substr(text.find(']') + 2), 160));
    } catch (const std::invalid_argument& fault) {
        return Error{fault.what()};
    }
}

std::span<const Lesson> builtInPuzzles() {
    static const std::vector<Lesson> puzzles = builtIn("puzzles.jsonl");
    return puzzles;
}

std::span<const Lesson> builtInTips() {
    static const std::vector<Lesson> tips = builtIn("tips.jsonl");
    return tips;
}

} // namespace bagh
