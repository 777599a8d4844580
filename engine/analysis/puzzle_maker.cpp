#include "engine/analysis/puzzle_maker.hpp"

#include "engine/analysis/motive.hpp"
#include "engine/game/moves.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::size_t longestGame = 90;
constexpr std::uint64_t nodesPerMove = 1000;
constexpr std::size_t mostTurns = 4;
constexpr std::size_t repliesToTry = 2;
constexpr int leastChoices = 3;

/// By grade: a search must have found every move for good by this depth.
constexpr std::array<int, puzzleGradeNames.size()> gradeDepths{3, 6, 11};
constexpr std::uint64_t gradingNodes = 400'000;

/// Whether a move with this aim can open a puzzle of this theme.
bool suits(Aim aim, std::optional<PuzzleTheme> theme) {
    // Taking a goat, and giving up what is lost anyway need no thought.
    if (aim == Aim::capture || aim == Aim::lastCapture || aim == Aim::concede) return false;
    if (theme == PuzzleTheme::sacrifice) return aim == Aim::sacrifice;
    if (theme == PuzzleTheme::patience) return aim == Aim::refusal;
    if (theme == PuzzleTheme::fork) return aim == Aim::fork || aim == Aim::threat;
    if (theme == PuzzleTheme::trap) return aim == Aim::trap || aim == Aim::lastTrap || aim == Aim::squeeze;
    return true;
}

/// The first fault in the tables sticks, and spoils whatever is made after it.
class Maker {
public:
    Maker(const Tables& tables, const PuzzleRequest& request, Searcher& searcher)
        : tables_(tables), rules_(tables.rules()), request_(request), searcher_(searcher) {}

    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

    std::vector<Position> playGame(Random& random) {
        Game game(rules_);
        const std::array levels{1 + random.below(3), 1 + random.below(3)};
        while (!game.isOver() && game.moves().size() < longestGame) {
            const SearchOptions options{.level = static_cast<int>(levels[game.moves().size() % 2]),
                                        .seed = random.next()};
            game.play(searcher_.search(game, {.nodes = nodesPerMove}, options).bestMove());
        }
        return {game.positions().begin(), game.positions().end() - 1};
    }

    std::optional<Puzzle> startingAt(Position start) {
        if (!isPromising(start)) return std::nullopt;
        const auto first = onlyMove(start);
        if (!first || !suits(motiveOf(rules_, start, first->move).aim, request_.theme)) return std::nullopt;
        if (isOnlySafeMove(start, first->move)) return std::nullopt;

        Puzzle puzzle{rules_, start, first->value.verdict, {first->move}};
        extend(puzzle);
        puzzle.theme = themeOf(puzzle);
        if (puzzle.theme != request_.theme.value_or(puzzle.theme)) return std::nullopt;
        puzzle.grade = gradeOf(puzzle);
        if (puzzle.grade == gradeDepths.size() || puzzle.grade != request_.grade.value_or(puzzle.grade))
            return std::nullopt;
        addRefutations(puzzle);
        return puzzle;
    }

private:
    Value valueOf(Position position, Move move) {
        const auto value = tables_.probe(position.after(move));
        if (!value) fault_ = value.error();
        return value ? value->beforeMove() : Value{};
    }

    /// What can be told with no look at the tables.
    [[nodiscard]] bool isPromising(Position position) const {
        const MoveList moves = generateMoves(rules_, position);
        return position.side == request_.side.value_or(position.side) && std::ssize(moves) >= leastChoices &&
               std::ranges::any_of(
                   moves, [&](Move move) { return suits(motiveOf(rules_, position, move).aim, request_.theme); });
    }

    [[nodiscard]] bool isOnlySafeMove(Position position, Move right) const {
        const auto isSafe = [&](Move move) { return !canCapture(rules_.board(), position.after(move)); };
        return position.side == Side::goats && isSafe(right) && countMoves(rules_, position.after(right)) > 0 &&
               std::ranges::count_if(generateMoves(rules_, position), isSafe) == 1;
    }

    /// The move that is better than all others, if there is one.
    std::optional<MoveValue> onlyMove(Position position) {
        // The tigers' value takes one probe, and each of their moves takes many.
        Verdict ceiling = Verdict::win;
        if (position.side == Side::tigers)
            if (const auto value = tables_.probe(position)) ceiling = value->verdict;
        MoveValue best{{}, {Verdict::loss}};
        bool tied = true;
        for (const Move move : generateMoves(rules_, position)) {
            if (tied && best.value.verdict == ceiling) break;
            const Value value = valueOf(position, move);
            if (value.verdict >= best.value.verdict) tied = value.verdict == best.value.verdict;
            if (value.verdict > best.value.verdict) best = {move, value};
        }
        return tied ? std::nullopt : std::optional(best);
    }

    /// The moves that look best to a short search come first.
    std::vector<Move> naturalMoves(Position position) {
        searcher_.clear();
        const SearchOptions options{.multiPv = everyLine, .networks = nullptr};
        std::vector<Move> moves;
        for (const Line& line : searcher_.search(Game(rules_, position), {.depth = 4}, options).lines)
            if (!line.moves.empty()) moves.push_back(line.moves.front());
        return moves;
    }

    /// Goes on for as long as a natural reply leaves the solver one right move again.
    void extend(Puzzle& puzzle) {
        Game game(rules_, puzzle.start);
        game.play(puzzle.solution.front());
        for (std::size_t turn = 1; turn < mostTurns && extendOnce(game, puzzle.goal);)
            ++turn;
        puzzle.solution.assign(game.moves().begin(), game.moves().end());
    }

    bool extendOnce(Game& game, Verdict goal) {
        std::vector<Move> replies = naturalMoves(game.position());
        replies.resize(std::min(replies.size(), repliesToTry));
        for (const Move reply : replies) {
            const Position next = game.position().after(reply);
            if (rules_.targetReached(next) || game.hasStood(next) || countMoves(rules_, next) < 2) continue;
            const auto only = onlyMove(next);
            if (!only || only->value.verdict != goal || game.hasStood(next.after(only->move))) continue;
            game.play(reply);
            game.play(only->move);
            return true;
        }
        return false;
    }

    /// The depth from which a search with the hand-made evaluation stays with the move.
    int depthToFind(Position position, Move right) {
        int depth = 1;
        const SearchControl control{.onReport = [&](const Report& report) {
            if (report.bestMove() != right) depth = report.depth + 1;
        }};
        searcher_.clear();
        const Report last =
            searcher_.search(Game(rules_, position), {.depth = gradeDepths.back(), .nodes = gradingNodes},
                             {.networks = nullptr}, control);
        return last.bestMove() == right ? depth : maxDepth;
    }

    /// One past the last grade for a puzzle that is too hard.
    std::size_t gradeOf(const Puzzle& puzzle) {
        int depth = 0;
        Position position = puzzle.start;
        for (const Move move : puzzle.solution) {
            if (position.side == puzzle.start.side && depth <= gradeDepths.back())
                depth = std::max(depth, depthToFind(position, move));
            position = position.after(move);
        }
        return static_cast<std::size_t>(std::ranges::lower_bound(gradeDepths, depth) - gradeDepths.begin());
    }

    Refutation refutationOf(Position position, Move wrong) {
        const auto refutation = refute(tables_, position, wrong, naturalMoves(position.after(wrong)));
        if (!refutation) fault_ = refutation.error();
        return refutation ? *refutation : Refutation{wrong};
    }

    void addRefutations(Puzzle& puzzle) {
        Position position = puzzle.start;
        for (const Move right : puzzle.solution) {
            if (position.side == puzzle.start.side) {
                std::vector<Refutation>& refutations = puzzle.refutations.emplace_back();
                for (const Move move : generateMoves(rules_, position))
                    if (move != right) refutations.push_back(refutationOf(position, move));
            }
            position = position.after(right);
        }
    }

    const Tables& tables_;
    const Rules& rules_;
    const PuzzleRequest& request_;
    Searcher& searcher_;
    std::optional<Error> fault_;
};

} // namespace

Result<std::optional<Puzzle>> makePuzzle(const Tables& tables, const PuzzleRequest& request, Searcher& searcher,
                                         Random& random) {
    PuzzleRequest wanted = request;
    if (!wanted.side && wanted.theme) wanted.side = sideOf(*wanted.theme);
    Maker maker(tables, wanted, searcher);
    std::vector<Position> positions = maker.playGame(random);
    random.shuffle(positions);
    for (const Position position : positions) {
        std::optional<Puzzle> puzzle = maker.startingAt(position);
        if (const auto& fault = maker.fault()) return *fault;
        if (puzzle) return puzzle;
    }
    return std::optional<Puzzle>();
}

} // namespace bagh
