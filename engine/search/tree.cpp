#include "engine/search/tree.hpp"

#include <cassert>

namespace bagh {
namespace {

/// A shallower node is searched in less time than it takes to fetch its entry from memory.
constexpr int leastHashedDepth = 2;

/// The table holds a forced score as seen from its own position, not from the root.
Score shiftForced(Score score, int plies) {
    if (!isForced(score)) return score;
    return score > 0 ? score + plies : score - plies;
}

/// Scores of different kinds of search must not meet in the hash table.
std::uint64_t saltOf(const SearchPlan& plan) {
    const unsigned judge = plan.judgement.network ? 1 + static_cast<unsigned>(plan.judgement.scale) : 0;
    return (4 * static_cast<std::uint64_t>(plan.width)) + judge;
}

bool isLost(Score score) {
    return score <= -leastForcedScore;
}

} // namespace

Tree::Tree(const SearchPlan& plan, MoveHistory& history, Watch& watch)
    : rules_(plan.game.rules()), board_(rules_.board()), root_(plan.game.position()), plannedWidth_(plan.width),
      fullDepth_(plan.fullDepth), width_(plan.width), salt_(saltOf(plan)), evaluator_(rules_, plan.judgement),
      selectivity_(evaluator_.isLearned() ? learnedSelectivity : handMadeSelectivity), table_(plan.table),
      history_(history), guide_(plan.guide), watch_(watch), path_(plan.game), lines_(maxPly + 2) {}

Score Tree::searchRootMove(Move move, int order, int depth, Score alpha, Score beta) {
    width_ = depth <= fullDepth_ ? Width::full : plannedWidth_;
    const bool reduces = width_ == Width::selective;
    const MoveKind kind = move.isCapture() ? MoveKind::capture : MoveKind::quiet;
    const int reduction = reduces ? selectivity_.reduction(kind, depth, order, 0, true) : 0;
    return searchMove({root_, 0, depth, alpha, beta}, move, order, reduction);
}

// What is inlined by force would else come back through memory, in pieces that stall the processor.
[[gnu::always_inline]] inline Tree::Node Tree::descend(const Node& node, Move move) {
    const Node child{node.position.after(move), node.ply + 1, node.depth - 1, -node.beta, -node.alpha};
    assert(rules_.admits(child.position) && child.ply <= maxPly);
    if (child.depth >= leastHashedDepth) table_.prefetch(keyOf(child.position));
    watch_.countNode();
    path_.enter(child.ply, move, child.position);
    lineAt(child.ply).clear();
    deepestPly_ = std::max(deepestPly_, child.ply);
    return child;
}

Score Tree::searchMove(const Node& node, Move move, int order, int reduction) {
    const Node child = descend(node, move);
    if (order > 0) {
        Node probe = child;
        probe.alpha = probe.beta - 1;
        probe.depth -= reduction;
        Score score = -search(probe);
        probe.depth = child.depth;
        if (score > node.alpha && reduction > 0) score = -search(probe);
        if (score <= node.alpha || !node.isPrincipal()) return score;
    }
    return -search(child);
}

bool Tree::hasMove(const Node& node) const {
    const Position position = node.position;
    if (path_.forbidsRepetition()) {
        return std::ranges::any_of(generateMoves(board_, position),
                                   [&](Move move) { return !path_.recreates(node.ply, position.after(move)); });
    }
    const PointSet empty = emptyPoints(board_, position);
    if (isPlacing(position)) return empty.any();
    if (position.side == Side::goats) return (board_.neighbours(position.goats) & empty).any();
    return (board_.neighbours(position.tigers) & empty).any() || canCapture(board_, position);
}

[[gnu::always_inline]] inline std::optional<Score> Tree::settled(const Node& node) const {
    if (rules_.targetReached(node.position) || !hasMove(node)) return lossIn(node.ply);
    if (path_.reachesQuietLimit(node.ply) || path_.repeats(node.ply, node.position)) return drawScore;
    return std::nullopt;
}

[[gnu::always_inline]] inline std::optional<Score> Tree::recall(const Node& node, const HashEntry& entry) const {
    if (node.isPrincipal() || entry.depth < node.depth || (path_.matters() && isForced(entry.score)))
        return std::nullopt;
    const Score score = shiftForced(entry.score, -node.ply);
    const Bound needed = score >= node.beta ? Bound::lower : Bound::upper;
    if (entry.bound == needed || entry.bound == Bound::exact) return score;
    return std::nullopt;
}

void Tree::remember(const Node& node, std::uint64_t key, HashEntry entry) {
    if (path_.matters() && (isForced(entry.score) || width_ != Width::selective)) entry.bound = Bound::none;
    entry.score = shiftForced(entry.score, node.ply);
    table_.store(key, entry);
}

MoveHistory::View Tree::historyAt(const Node& node) {
    return history_.view(node.position.side, path_.moveTo(node.ply), path_.moveTo(node.ply - 1));
}

Score Tree::horizonScore(const Node& node) {
    if (width_ == Width::tables) {
        watch_.pollSoon();
        if (const auto score = guide_.leafScore(node.position, node.ply, path_.quietPlies(node.ply))) return *score;
    }
    return evaluator_.evaluate(node.position);
}

Score Tree::search(Node node) {
    if (node.depth <= 0 && width_ == Width::selective) return quiesce(node);
    if (const auto score = settled(node)) return *score;
    if (node.depth <= 0) return horizonScore(node);

    // No result from here can be sooner than a win with the next move, or a loss with the one after.
    if (winIn(node.ply + 1) <= node.alpha) return winIn(node.ply + 1);
    if (lossIn(node.ply + 2) >= node.beta) return lossIn(node.ply + 2);

    // This comes before the hash table, whose memory is then on its way.
    const bool selective = width_ == Width::selective;
    const bool mayStand = !node.isPrincipal() && node.depth <= selectivity_.standPatDepth && !isForced(node.beta);
    if (selective && mayStand &&
        (evaluator_.isLearned() || node.position.side == Side::tigers || !canCapture(board_, node.position))) {
        const Score standing = evaluator_.evaluate(node.position);
        if (standing - selectivity_.standPatBase - (selectivity_.standPatPerPly * node.depth) >= node.beta)
            return standing;
    }
    if (node.depth < leastHashedDepth) return searchMoves(node, Move{}).score;

    const std::uint64_t key = keyOf(node.position);
    const HashEntry entry = table_.probe(key).value_or(HashEntry{});
    if (const auto score = recall(node, entry)) return *score;
    if (selective && !entry.move && node.depth >= selectivity_.unhashedDepth) --node.depth;

    const HashEntry found = searchMoves(node, entry.move);
    if (!watch_.expired()) remember(node, key, found);
    return found.score;
}

HashEntry Tree::searchMoves(Node node, Move hashed) {
    const bool selective = width_ == Width::selective;
    const bool principal = node.isPrincipal();
    const MoveHistory::View history = historyAt(node);
    MovePicker picker(board_, node.position, path_, node.ply, hashed, history);

    HashEntry best{Move{}, -infiniteScore, node.depth, Bound::upper};
    for (int order = 0; const Move move = picker.next(); ++order) {
        const MoveKind kind = picker.kind();
        if (selective && !principal && !isLost(best.score) && selectivity_.skips(kind, node.depth, order)) break;
        const int reduction =
            selective ? selectivity_.reduction(kind, node.depth, order, history.merit(move), principal) : 0;
        const Score score = searchMove(node, move, order, reduction);
        if (watch_.expired()) return {};

        best.score = std::max(best.score, score);
        if (score <= node.alpha) continue;
        best.move = move;
        best.bound = score >= node.beta ? Bound::lower : Bound::exact;
        if (principal) lineAt(node.ply).assign(move, lineAt(node.ply + 1));
        if (score >= node.beta) {
            picker.rewardLast(history, historyBonus(node.depth));
            break;
        }
        node.alpha = score;
    }
    return best;
}

Score Tree::quiesce(Node node) {
    if (const auto score = settled(node)) return *score;
    if (node.depth <= -selectivity_.quiescencePlies) return evaluator_.evaluate(node.position);
    return node.position.side == Side::tigers ? quiesceTigers(node) : quiesceGoats(node);
}

/// The tigers may stand, or capture.
Score Tree::quiesceTigers(Node node) {
    const Position position = node.position;
    Score best = evaluator_.evaluate(position);
    const PointSet empty = emptyPoints(board_, position);
    for (const Point from : position.tigers) {
        for (const Point to : (board_.landings(from, position.goats) & empty)) {
            if (best >= node.beta) return best;
            node.alpha = std::max(node.alpha, best);
            const Move move = Move::jump(from, board_.between(from, to), to);
            const Score score = -quiesce(descend(node, move));
            if (score > node.alpha) lineAt(node.ply).assign(move, lineAt(node.ply + 1));
            best = std::max(best, score);
        }
    }
    return best;
}

/// The goats try each move that saves every hanging goat. They may stand even then: giving a goat up in the right way
/// is often best, and the evaluation is a better guess at that than any one move.
Score Tree::quiesceGoats(Node node) {
    Score best = evaluator_.evaluate(node.position);
    if (best >= node.beta || !canCapture(board_, node.position)) return best;
    MovePicker picker(board_, node.position, path_, node.ply, Move{}, historyAt(node));
    while (const Move move = picker.next()) {
        if (best >= node.beta || picker.kind() == MoveKind::sacrifice) break;
        node.alpha = std::max(node.alpha, best);
        const Score score = -quiesce(descend(node, move));
        if (score > node.alpha) lineAt(node.ply).assign(move, lineAt(node.ply + 1));
        best = std::max(best, score);
    }
    return best;
}

} // namespace bagh
