#include "engine/search/deepening.hpp"

#include <algorithm>

namespace bagh {

Deepening::Deepening(const Game& game, const Limits& limits, const SearchOptions& options, const SearchControl& control,
                     HashTable& table, std::span<MoveHistory> histories)
    : game_(game), limits_(limits), control_(control), table_(table), histories_(histories),
      guide_(game, options.tables.get()), ranked_(rankedMoves()),
      lineCount_(static_cast<std::size_t>(std::max(options.multiPv, 1))),
      watch_(control, limits.nodes, budget(options), start_, nodes_), root_(makeRoot(histories.front(), watch_)) {}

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
    const auto budget = planTime(limits_, game_.position(), options.moveOverhead);
    if (budget && ranked_.front().line.exact) return forTieBreak(*budget);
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

Root Deepening::makeRoot(MoveHistory& history, Watch& watch) {
    return {game_, width(), ranked_, lineCount_, table_, history, guide_, watch};
}

void Deepening::send(Scouts& scouts) {
    // A search of the tables takes no score from the hash table, so another thread could not help it.
    if (width() == Width::tables) return;
    for (MoveHistory& history : histories_.subspan(1)) {
        if (!scouts.send([this, &history](Watch& watch) { return makeRoot(history, watch); })) return;
        watch_.arm();
        if (watch_.expired()) return;
    }
}

Report Deepening::run() {
    Scouts scouts(lastDepth(), nodes_);
    int stableDepths = 0;
    for (int depth = 0;;) {
        if (depth == 1) send(scouts);
        const Line before = root_.best();
        root_.deepen(depth + 1);
        depth = scouts.share(root_, watch_.expired() ? depth : depth + 1);

        const Line& best = root_.best();
        stableDepths = best.moves.front() == before.moves.front() ? stableDepths + 1 : 0;
        Report found = report(depth);
        if (found.tableFault) return found;
        if (control_.onReport) control_.onReport(found);
        watch_.arm();
        if (watch_.expired() || isEnough(depth, urgency(stableDepths, before.score - best.score))) return found;
    }
}

bool Deepening::answersMate() const {
    if (!limits_.mate) return false;
    const Line& best = root_.best();
    if (best.exact && (best.exact->plies || best.exact->verdict != Verdict::win)) return true;
    return best.score > 0 && isForced(best.score) && forcedMoves(best.score) <= limits_.mate;
}

bool Deepening::isEnough(int depth, double timeFactor) const {
    if (depth >= lastDepth() || watch_.pastTarget(timeFactor) || answersMate()) return true;
    const auto& budget = watch_.budget();
    if (!budget) return false;

    const bool noChoice = ranked_.size() == 1 || (lineCount_ == 1 && ranked_[1].rank != ranked_[0].rank);
    if (noChoice && (budget->flexible || root_.best().exact)) return true;
    // Reductions can hide a quicker win for a while, but hardly for twice its length.
    return std::ranges::all_of(root_.lines(), [&](const RootMove& root) {
        return depth > 2 * std::abs(forcedPlies(root.line.score).value_or(maxDepth));
    });
}

Report Deepening::report(int depth) {
    Report found{.depth = depth, .selectiveDepth = root_.deepestPly(), .nodes = watch_.nodes()};
    for (const RootMove& root : root_.lines())
        found.lines.push_back(guide_.present(root, depth));
    found.tableHits = guide_.hits();
    found.hashPermille = table_.permille();
    found.elapsed = watch_.elapsed();
    found.tableFault = guide_.fault();
    return found;
}

} // namespace bagh
