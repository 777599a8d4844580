#include "engine/analysis/puzzle.hpp"

#include "engine/analysis/motive.hpp"
#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"

#include <algorithm>

namespace bagh {
namespace {

Status expectVerdict(const Puzzle& puzzle, const Tables& tables, Position position, Verdict expected) {
    const auto value = tables.probe(position);
    if (!value) return value.error();
    if (value->verdict == expected) return {};
    return error("{} is a {}, not a {}", formatFen(puzzle.rules.board(), position), verdictName(value->verdict),
                 verdictName(expected));
}

Status proveTurn(const Puzzle& puzzle, const Tables& tables, Position position, std::size_t turn) {
    const Board& board = puzzle.rules.board();
    if (auto proved = expectVerdict(puzzle, tables, position, puzzle.goal); !proved) return proved;
    const std::vector<Refutation>& refutations = puzzle.refutations[turn];
    for (const Move move : generateMoves(puzzle.rules, position)) {
        const auto refuted = std::ranges::find(refutations, move, &Refutation::wrong);
        const bool isWrong = refuted != refutations.end();
        if (isWrong && (move == puzzle.solution[2 * turn] || refuted->verdict >= puzzle.goal))
            return error("{} is refuted, but is meant to reach the goal", formatMove(board, move));
        const Verdict left = isWrong ? refuted->verdict : puzzle.goal;
        Status proved = expectVerdict(puzzle, tables, position.after(move), reversed(left));
        if (proved && isWrong)
            proved = expectVerdict(puzzle, tables, position.after(move).after(refuted->answer), left);
        if (!proved) return error("after {}, {}", formatMove(board, move), proved.error().message);
    }
    return {};
}

/// Higher for an answer whose point a learner sees sooner.
int plainness(const Rules& rules, Position position, Move wrong, Move answer) {
    const Aim aim = motiveOf(rules, position.after(wrong), answer).aim;
    if (aim == Aim::lastCapture || aim == Aim::lastTrap || aim == Aim::blockade) return 5;
    if (aim == Aim::capture) return answer.taken().contains(wrong.to()) ? 4 : 3;
    if (aim == Aim::fork || aim == Aim::hunt || aim == Aim::trap) return 2;
    return aim == Aim::sacrifice ? 0 : 1;
}

} // namespace

std::optional<Side> sideOf(PuzzleTheme theme) {
    if (theme == PuzzleTheme::fork || theme == PuzzleTheme::patience) return Side::tigers;
    if (theme == PuzzleTheme::trap || theme == PuzzleTheme::sacrifice) return Side::goats;
    return std::nullopt;
}

PuzzleTheme themeOf(const Puzzle& puzzle) {
    Position position = puzzle.start;
    for (const Move move : puzzle.solution) {
        if (position.side == puzzle.start.side) {
            const Aim aim = motiveOf(puzzle.rules, position, move).aim;
            if (aim == Aim::fork) return PuzzleTheme::fork;
            if (aim == Aim::sacrifice) return PuzzleTheme::sacrifice;
            if (aim == Aim::refusal) return PuzzleTheme::patience;
            if (puzzle.goal == Verdict::win && (aim == Aim::trap || aim == Aim::lastTrap)) return PuzzleTheme::trap;
        }
        position = position.after(move);
    }
    return puzzle.goal == Verdict::win ? PuzzleTheme::win : PuzzleTheme::save;
}

Result<Refutation> refute(const Tables& tables, Position position, Move wrong, std::span<const Move> answers) {
    const Position next = position.after(wrong);
    const auto value = tables.probe(next);
    if (!value) return value.error();
    Refutation refutation{wrong, reversed(value->verdict)};
    int plainest = -1;
    for (const Move answer : answers) {
        const int plain = plainness(tables.rules(), position, wrong, answer);
        if (plain <= plainest) continue;
        const auto left = tables.probe(next.after(answer));
        if (!left) return left.error();
        if (left->verdict != refutation.verdict) continue;
        refutation.answer = answer;
        plainest = plain;
    }
    return refutation;
}

Status provePlainness(const Puzzle& puzzle, const Tables& tables) {
    const Board& board = puzzle.rules.board();
    Position position = puzzle.start;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); position = position.after(puzzle.solution[ply++])) {
        if (ply % 2 != 0) continue;
        for (const auto& [wrong, verdict, answer] : puzzle.refutations[ply / 2]) {
            std::vector answers{answer};
            std::ranges::copy(generateMoves(puzzle.rules, position.after(wrong)), std::back_inserter(answers));
            const auto best = refute(tables, position, wrong, answers);
            if (!best) return best.error();
            if (best->answer != answer)
                return error("step {}: {} is refuted more plainly by {} than by {}", (ply / 2) + 1,
                             formatMove(board, wrong), formatMove(board, best->answer), formatMove(board, answer));
        }
    }
    return {};
}

Status proveAnswers(const Puzzle& puzzle, const Tables& tables) {
    Position position = puzzle.start;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); position = position.after(puzzle.solution[ply++])) {
        if (ply % 2 != 0) continue;
        if (auto proved = proveTurn(puzzle, tables, position, ply / 2); !proved)
            return error("step {}: {}", (ply / 2) + 1, proved.error().message);
    }
    return {};
}

Status provePuzzle(const Puzzle& puzzle, const Tables& tables) {
    if (auto proved = proveAnswers(puzzle, tables); !proved) return proved;
    Position position = puzzle.start;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); position = position.after(puzzle.solution[ply++])) {
        const auto right = countMoves(puzzle.rules, position) - std::ssize(puzzle.refutations[ply / 2]);
        if (ply % 2 == 0 && right != 1) return error("step {} has {} right moves", (ply / 2) + 1, right);
    }
    if (const PuzzleTheme theme = themeOf(puzzle); theme != puzzle.theme)
        return error("the theme should be {}", puzzleThemeNames[static_cast<std::size_t>(theme)]);
    return {};
}

} // namespace bagh
