#include "engine/analysis/review.hpp"

#include <algorithm>
#include <ranges>

namespace bagh {
namespace {

constexpr Score settledScore = provenWinScore / 4; ///< from here on a score is no count of goats
constexpr Score negligibleDrop = 10;
constexpr int betterLinePlies = 6;

/// Reading ahead for so many positions covers any game that people play.
constexpr int mostExpected = 300;

/// What a position is worth to the side that has just moved into it.
Assessment forLastMover(const Assessment& next) {
    Score score = -next.score;
    if (isForced(score)) score += score > 0 ? -1 : 1;
    return {score, next.value.beforeMove(), next.exact};
}

Grade gradeOf(const GradedMove& move) {
    const Value before = move.before.value;
    const Value after = move.after.value;
    const Score drop = move.before.score - move.after.score;
    if (after.verdict < before.verdict) {
        if (!move.isExact() && drop < inaccurateDrop) return Grade::inaccuracy;
        return after.verdict == Verdict::loss ? Grade::blunder : Grade::mistake;
    }
    if (move.best == move.played) return Grade::best;
    if (move.isExact()) return Grade::good;
    const bool settled = std::min(std::abs(move.before.score), std::abs(move.after.score)) >= settledScore;
    return drop < inaccurateDrop || settled ? Grade::good : Grade::inaccuracy;
}

class Reviewer {
public:
    Reviewer(Game game, Searcher& searcher, const Limits& limits, const SearchOptions& aids,
             const std::stop_token& stop)
        : game_(std::move(game)), searcher_(searcher), limits_(limits), aids_(aids), stop_(stop) {}

    Review run() {
        searcher_.clear();
        if (aids_.tables)
            for (const Position& position : game_.positions() | std::views::take(mostExpected))
                aids_.tables->expect(position);
        const Side lastSide = game_.position().side;
        review_.atEnd = assessEnd();
        review_.moves.resize(game_.moves().size());
        if (const Verdict verdict = review_.atEnd.value.verdict; verdict != Verdict::draw)
            review_.loser = verdict == Verdict::loss ? lastSide : opponent(lastSide);

        Assessment next = review_.atEnd;
        for (std::size_t ply = review_.moves.size(); ply-- > 0 && !stop_.stop_requested();) {
            const Move played = game_.moves().back();
            game_.undo();
            const GradedMove& move = review_.moves[ply] = grade(played, forLastMover(next));
            next = move.before;
            if (!review_.losingMove && game_.position().side == review_.loser && next.value.verdict != Verdict::loss)
                review_.losingMove = ply;
        }
        return std::move(review_);
    }

private:
    [[nodiscard]] Assessment estimate(Score score) const { return {score, {review_.gauge.chances(score).verdict()}}; }

    [[nodiscard]] Assessment assess(const Line& line) const {
        return line.exact ? Assessment{line.score, *line.exact, true} : estimate(line.score);
    }

    std::vector<Line> search(const Limits& limits, int lines) {
        Report report = searcher_.search(
            game_, limits, {.multiPv = lines, .tables = aids_.tables, .networks = aids_.networks}, {.stop = stop_});
        review_.gauge = report.gauge;
        if (report.tableFault) review_.tableFault = report.tableFault;
        return std::move(report.lines);
    }

    /// Every move, best first, if the tables settle the position in this very game.
    std::vector<Line> settledLines() {
        if (!aids_.tables) return {};
        std::vector<Line> lines = search({.depth = 1}, everyLine);
        // A draw rule may yet save a side whose every move seems to lose.
        const bool lost = assess(lines.front()).value.verdict == Verdict::loss;
        const auto isExact = [](const Line& line) { return line.exact.has_value(); };
        if (lost ? !std::ranges::all_of(lines, isExact) : !isExact(lines.front())) lines.clear();
        return lines;
    }

    Assessment assessEnd() {
        if (game_.isOver())
            return winner(game_.ending()) ? Assessment{lossIn(0), {Verdict::loss, 0}, true} : Assessment{.exact = true};
        const std::vector<Line> lines = settledLines();
        return assess(lines.empty() ? search(limits_, 1).front() : lines.front());
    }

    GradedMove grade(Move played, const Assessment& outcome) {
        GradedMove move{played, played, outcome, outcome};
        if (const std::vector<Line> lines = settledLines(); !lines.empty())
            compareExactly(move, lines);
        else
            compareWithSearch(move);
        move.grade = game_.legalMoves().size() == 1 ? Grade::forced : gradeOf(move);
        return move;
    }

    void compareExactly(GradedMove& move, const std::vector<Line>& lines) const {
        move.before = assess(lines.front());
        for (const Line& line : lines) {
            if (line.exact && line.exact->verdict == move.before.value.verdict)
                move.sound.push_back(line.moves.front());
            if (line.exact && line.moves.front() == move.played) move.after = assess(line);
        }
        if (move.after.value.rank() < move.before.value.rank()) move.best = lines.front().moves.front();
    }

    void compareWithSearch(GradedMove& move) {
        Limits others = limits_;
        for (const Move legal : game_.legalMoves())
            if (legal != move.played) others.searchMoves.push_back(legal);
        // Nothing beats a move that is forced or that wins at once.
        if (others.searchMoves.empty() || move.after.score == winIn(1)) return;

        const Line rival = search(others, 1).front();
        move.before = estimate(std::max(rival.score, move.after.score));
        if (move.before.score - move.after.score > negligibleDrop ||
            move.before.value.verdict != move.after.value.verdict)
            move.best = rival.moves.front();
    }

    Game game_;
    Searcher& searcher_;
    const Limits& limits_;
    const SearchOptions& aids_;
    const std::stop_token& stop_;
    Review review_;
};

} // namespace

Review reviewGame(Game game, Searcher& searcher, const Limits& limits, const SearchOptions& aids,
                  const std::stop_token& stop) {
    return Reviewer(std::move(game), searcher, limits, aids, stop).run();
}

std::vector<Move> betterLine(const Game& game, const GradedMove& move, Searcher& searcher, Limits limits,
                             const SearchOptions& aids, const std::stop_token& stop) {
    if (move.isExact()) limits = {.depth = betterLinePlies};
    limits.searchMoves = {move.best};
    searcher.clear();
    Report report = searcher.search(game, limits, {.tables = aids.tables, .networks = aids.networks}, {.stop = stop});
    std::vector<Move> line = std::move(report.lines.front().moves);
    line.resize(std::min<std::size_t>(line.size(), betterLinePlies));
    return line;
}

} // namespace bagh
