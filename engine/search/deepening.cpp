#include "engine/search/deepening.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr int firstAspirationDepth = 4;
constexpr Score aspirationWindow = 12;

/// Where the tables have settled the value, the search only breaks ties, in this fraction of the time.
constexpr int tieBreakShare = 8;
constexpr Milliseconds longestTieBreak{1000};

} // namespace

Deepening::Deepening(const Game& game, const Limits& limits, const SearchOptions& options, const SearchControl& control,
                     HashTable& table, MoveHistory& history)
    : game_(game), limits_(limits), control_(control), table_(table), guide_(game, options.tables.get()),
      moves_(rankedMoves()),
      lineCount_(std::min(static_cast<std::size_t>(std::max(options.multiPv, 1)), moves_.size())),
      watch_(control, limits.nodes, budget(options), start_), tree_(game, width(), table, history, guide_, watch_) {}

std::vector<RootMove> Deepening::rankedMoves() {
    const MoveList legal = game_.legalMoves();
    const auto isAskedFor = [&](Move move) {
        return std::ranges::find(limits_.searchMoves, move) != limits_.searchMoves.end();
    };
    const bool restricted = std::ranges::any_of(legal, isAskedFor);

    std::vector<RootMove> moves;
    for (const Move move : legal)
        if (!restricted || isAskedFor(move)) moves.push_back({.line = {.moves = {move}}});
    guide_.rank(moves);
    return moves;
}

std::optional<TimeBudget> Deepening::budget(const SearchOptions& options) const {
    auto budget = planTime(limits_, game_.position(), options.moveOverhead);
    if (budget && moves_.front().line.exact && !guide_.needsLeafProbes()) {
        budget->limit = std::min<Microseconds>(budget->limit / tieBreakShare, longestTieBreak);
        budget->target = std::min(budget->target / tieBreakShare, budget->limit);
    }
    return budget;
}

Width Deepening::width() const {
    if (guide_.needsLeafProbes()) return Width::tables;
    return limits_.mate ? Width::full : Width::selective;
}

int Deepening::lastDepth() const {
    int depth = std::min(limits_.depth.value_or(maxDepth), maxDepth);
    if (limits_.mate) depth = std::min(depth, (2 * std::min(*limits_.mate, maxDepth)) - 1);
    return std::max(depth, 1);
}

Report Deepening::run() {
    int stableDepths = 0;
    for (int depth = 1;; ++depth) {
        const Line before = moves_.front().line;
        for (std::size_t i = 0; i < lineCount_ && !watch_.expired(); ++i)
            findBest(i, depth);
        // A later line can turn out better than an earlier one.
        std::ranges::stable_sort(std::span(moves_).first(lineCount_), std::greater(),
                                 [](const RootMove& root) { return std::pair(root.rank, root.line.score); });

        const Line& best = moves_.front().line;
        stableDepths = best.moves.front() == before.moves.front() ? stableDepths + 1 : 0;
        Report found = report(watch_.expired() ? depth - 1 : depth);
        if (found.tableFault) return found;
        if (control_.onReport) control_.onReport(found);
        watch_.arm();
        if (watch_.expired() || isEnough(depth, urgency(stableDepths, before.score - best.score))) return found;
    }
}

bool Deepening::isEnough(int depth, double timeFactor) const {
    const Score score = moves_.front().line.score;
    if (depth >= lastDepth() || watch_.pastTarget(timeFactor)) return true;
    if (limits_.mate && score > 0 && isForced(score) && forcedMoves(score) <= limits_.mate) return true;
    if (!watch_.budget()) return false;

    const bool noChoice = moves_.size() == 1 || (lineCount_ == 1 && moves_[1].rank != moves_[0].rank);
    if (noChoice && (watch_.budget()->flexible || moves_.front().line.exact)) return true;
    // Reductions can hide a quicker win for a while, but hardly for twice its length.
    return std::ranges::all_of(std::span(moves_).first(lineCount_), [&](const RootMove& root) {
        return depth > 2 * std::abs(forcedPlies(root.line.score).value_or(maxDepth));
    });
}

void Deepening::findBest(std::size_t first, int depth) {
    std::size_t end = first;
    while (end < moves_.size() && moves_[end].rank == moves_[first].rank)
        ++end;
    const std::span<RootMove> rivals = std::span(moves_).subspan(first, end - first);

    const Score expected = rivals.front().line.score;
    Score margin = depth >= firstAspirationDepth && !isForced(expected) ? aspirationWindow : 2 * infiniteScore;
    Score alpha = std::max(expected - margin, -infiniteScore);
    Score beta = std::min(expected + margin, infiniteScore);
    for (;; margin *= 2) {
        const Score score = searchWindow(rivals, depth, alpha, beta);
        if (watch_.expired() || (score > alpha && score < beta)) return;
        if (score <= alpha) alpha = std::max(score - margin, -infiniteScore);
        if (score >= beta) beta = std::min(score + margin, infiniteScore);
    }
}

Score Deepening::searchWindow(std::span<RootMove> moves, int depth, Score alpha, Score beta) {
    Score best = -infiniteScore;
    for (auto root = moves.begin(); root != moves.end() && best < beta; ++root) {
        const Score score =
            tree_.searchRootMove(root->move(), static_cast<int>(root - moves.begin()), depth, alpha, beta);
        if (watch_.expired()) break;
        best = std::max(best, score);
        if (score <= alpha) continue;
        alpha = score;
        root->line.score = score;
        root->line.moves.resize(1);
        std::ranges::copy(tree_.continuation(), std::back_inserter(root->line.moves));
        std::rotate(moves.begin(), root, root + 1);
    }
    return best;
}

Report Deepening::report(int depth) {
    Report found{.depth = depth, .selectiveDepth = tree_.deepestPly(), .nodes = watch_.nodes()};
    for (const RootMove& root : std::span(moves_).first(lineCount_))
        found.lines.push_back(guide_.present(root, depth));
    found.tableHits = guide_.hits();
    found.hashPermille = table_.permille();
    found.elapsed = watch_.elapsed();
    found.tableFault = guide_.fault();
    return found;
}

} // namespace bagh
