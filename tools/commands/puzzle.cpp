#include "tools/commands/subcommands.hpp"

#include "engine/analysis/puzzle_maker.hpp"
#include "engine/game/symmetry.hpp"
#include "protocol/views/board_text.hpp"
#include "tools/cli/ordered_pool.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/play/lessons/lessons.hpp"
#include "tools/reports/lesson_check.hpp"

#include <set>

namespace bagh {
namespace {

constexpr std::int64_t usualPuzzles = 10;
constexpr std::int64_t mostPuzzles = 1'000'000;
constexpr std::size_t makerHashMiB = 2;

/// After this many games in a row with nothing new, there are taken to be no more such puzzles.
constexpr int mostBarrenGames = 1000;

using PuzzlePool = OrderedPool<Result<std::optional<Puzzle>>>;

PuzzleRequest puzzleRequest(const Arguments& arguments) {
    const PuzzleRequest request{arguments.side(), arguments.choice<PuzzleTheme>("theme", puzzleThemeNames),
                                arguments.choice<std::size_t>("grade", puzzleGradeNames)};
    const auto owner = request.theme ? sideOf(*request.theme) : std::nullopt;
    if (owner && request.side == opponent(*owner)) failUsage(error("that theme is only for the {}", sideName(*owner)));
    return request;
}

/// Each game has a seed of its own, so the puzzles are the same on any number of threads.
PuzzlePool::Source games(const std::shared_ptr<const Tables>& tables, PuzzleRequest request, std::uint64_t seed) {
    return [=, seeds = Random(seed)]() mutable -> std::optional<PuzzlePool::Job> {
        return [=, gameSeed = seeds.next()](unsigned, const std::stop_token&) {
            Random random(gameSeed);
            Searcher searcher(makerHashMiB);
            return makePuzzle(*tables, request, searcher, random);
        };
    };
}

std::string describePuzzle(const Puzzle& puzzle, std::size_t number) {
    const Board& board = puzzle.rules.board();
    const Position start = puzzle.start;
    const std::string waiting = start.tigersInHand > 0 ? fmt::format("; tigers in hand: {}", start.tigersInHand) : "";
    return fmt::format(
        "Puzzle {}: {} to move and {} ({}, {})\n{}\n{} in hand, {} of {} captured{}\nFen: {}\nSolution: {}\n", number,
        sideName(start.side), verdictName(puzzle.goal), puzzleThemeNames[static_cast<std::size_t>(puzzle.theme)],
        puzzleGradeNames[puzzle.grade], fmt::join(drawBoard(board, start), "\n"), start.hand, start.captured,
        puzzle.rules.captures(), waiting, formatFen(board, start), formatMoves(board, puzzle.solution));
}

ExitStatus runPuzzle(const Arguments& arguments) {
    if (arguments.has("check")) return checkLessons(arguments);
    if (!arguments.operands.empty()) failUsage(error("a file is read only with --check"));
    const PuzzleRequest request = puzzleRequest(arguments);
    const auto count = static_cast<std::size_t>(arguments.integer("count", 1, mostPuzzles).value_or(usualPuzzles));
    const std::uint64_t seed = arguments.seed();
    Settings settings = arguments.settings;
    settings.house = {settings.house.goats, settings.house.captures};
    PuzzlePool pool(arguments.threads(), games(requireTables(settings), request, seed));
    if (arguments.text(flags::seed.name) != std::to_string(seed)) printNote(fmt::format("bagh: the seed is {}", seed));

    std::set<std::string> seen;
    for (int barren = 0; seen.size() < count; ++barren) {
        const auto made = pool.next();
        if (!made || barren == mostBarrenGames) fail(error("found only {} such puzzles, not {}", seen.size(), count));
        const std::optional<Puzzle> puzzle = orFail(*made);
        const Board& board = *settings.variant.board;
        if (!puzzle || !seen.insert(formatFen(board, canonical(board, puzzle->start))).second) continue;
        printLine(arguments.has(flags::json.name) ? formatPuzzle(*puzzle) : describePuzzle(*puzzle, seen.size()));
        barren = 0;
    }
    return ExitStatus::done;
}

} // namespace

Subcommand puzzleCommand() {
    return {.name = "puzzle",
            .summary = "make puzzles, or prove them",
            .operands = "[FILE]",
            .maxOperands = 1,
            .description = "Makes puzzles that have exactly one right move at every step. With --check, it proves\n"
                           "those of FILE instead, or else the puzzles and tips that are built in. Both need the\n"
                           "tables that 'bagh solve' makes.",
            .examples = {"bagh puzzle --count 3 --theme fork", "bagh puzzle --variant aaduhuli --json > mine.jsonl",
                         "bagh puzzle --check"},
            .topics = {OptionTopic::game, OptionTopic::tables},
            .flags = {{"count", "N", fmt::format("how many puzzles (default: {})", usualPuzzles)},
                      {"side", "NAME", "only puzzles for the goats, or the tigers"},
                      {"theme", "NAME", "only fork, trap, sacrifice, patience, save or win"},
                      {"grade", "NAME", "only easy, medium or hard"},
                      {"check", "", "prove puzzles, and make none"},
                      flags::json,
                      flags::seed,
                      flags::threads},
            .run = runPuzzle};
}

} // namespace bagh
