#include "engine/search/tree.hpp"

#include "engine/game/fresh_moves.hpp"
#include "engine/search/move_order.hpp"
#include "engine/search/path.hpp"
#include "engine/search/selectivity.hpp"

#include <array>
#include <cassert>
#include <span>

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
    const unsigned judge = plan.judgement.networks ? 1 + static_cast<unsigned>(plan.judgement.scale) : 0;
    const unsigned scorner = plan.contempt != 0 ? 1 + static_cast<unsigned>(plan.game.position().side) : 0;
    return (16 * scorner) + (4 * static_cast<unsigned>(plan.width)) + judge;
}

Selectivity selectivityFor(const SearchPlan& plan, const Evaluator& evaluator) {
    if (plan.judgement.networks.ban) return banSelectivity;
    return evaluator.isLearned() ? learnedSelectivity : handMadeSelectivity;
}

bool isLost(Score score) {
    return score <= -leastForcedScore;
}

template <typename AnyMove>
class Variation {
public:
    void clear() { length_ = 0; }
    void assign(AnyMove first, const Variation& rest) {
        moves_[0] = first;
        std::ranges::copy(rest.moves(), moves_.begin() + 1);
        length_ = rest.length_ + 1;
    }
    [[nodiscard]] std::span<const AnyMove> moves() const { return {moves_.data(), length_}; }

private:
    std::array<AnyMove, maxPly + 1> moves_{};
    std::size_t length_ = 0;
};

template <typename Set>
class TreeOn final : public Tree {
public:
    TreeOn(const SearchPlan& plan, MoveHistory& history, Watch& watch)
        : rules_(plan.game.rules()), board_(rules_.graph<Set>()), root_(recast<Set>(plan.game.position())),
          plannedWidth_(plan.width), fullDepth_(plan.fullDepth), width_(plan.width), salt_(saltOf(plan)),
          contempt_(plan.contempt), evaluator_(rules_, plan.judgement), selectivity_(selectivityFor(plan, evaluator_)),
          table_(plan.table), history_(history), guide_(plan.guide), watch_(watch), path_(plan.game),
          lines_(maxPly + 2) {}

    Score searchRootMove(Move move, int order, int depth, Score alpha, Score beta) override {
        width_ = depth <= fullDepth_ ? Width::full : plannedWidth_;
        const bool reduces = width_ == Width::selective;
        const MoveKind kind = move.isCapture() ? MoveKind::capture : MoveKind::quiet;
        const int reduction = reduces ? selectivity_.reduction(kind, depth, order, 0, true) : 0;
        return searchMove({root_, 0, depth, alpha, beta}, MoveOn<Set>(move), order, reduction);
    }

    void addContinuation(std::vector<Move>& line) const override {
        for (const MoveOn<Set> move : lines_[1].moves())
            line.push_back(static_cast<Move>(move));
    }

    [[nodiscard]] int deepestPly() const override { return deepestPly_; }

private:
    /// One position with its window.
    struct Node {
        PositionOn<Set> position;
        int ply = 0;
        int depth = 0;
        Score alpha = 0;
        Score beta = 0;

        [[nodiscard]] bool isPrincipal() const { return beta - alpha > 1; }
    };

    /// Makes a move, and returns the node that it leads to, with the parent's window and one ply less. The caller
    /// then leaves it on the path.
    /// What is inlined by force would else come back through memory, in pieces that stall the processor.
    [[gnu::always_inline]] Node descend(const Node& node, MoveOn<Set> move) {
        const Node child{node.position.after(move), node.ply + 1, node.depth - 1, -node.beta, -node.alpha};
        assert(rules_.admits(child.position) && child.ply <= maxPly);
        evaluator_.expect(child.position);
        path_.enter(child.ply, move, child.position);
        if (child.depth >= leastHashedDepth) table_.prefetch(scoreKeyOf(child));
        watch_.countNode();
        lineAt(child.ply).clear();
        deepestPly_ = std::max(deepestPly_, child.ply);
        return child;
    }

    [[gnu::always_inline]] Score searchMove(const Node& node, MoveOn<Set> move, int order, int reduction) {
        const Score score = searchChild(node, descend(node, move), order, reduction);
        path_.leave();
        return score;
    }

    [[gnu::always_inline]] Score searchChild(const Node& node, const Node& child, int order, int reduction) {
        // Most nodes are these, and a second look at one would find the same.
        if (child.depth <= 0 && width_ == Width::selective && selectivity_.quiescencePlies == 0) {
            const auto score = settled(child);
            return -(score ? *score : evaluate(child));
        }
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

    [[nodiscard]] bool hasMove(const Node& node) const {
        const Trail* const trail = path_.trail();
        return trail != nullptr ? hasFreshMove(board_, node.position, *trail) : canMove(board_, node.position);
    }

    [[nodiscard, gnu::always_inline]] Score evaluate(const Node& node) {
        return evaluator_.evaluate(node.position, path_.trail());
    }

    /// The score of a position that the rules have settled.
    [[nodiscard, gnu::always_inline]] std::optional<Score> settled(const Node& node) const {
        if (rules_.targetReached(node.position) || !hasMove(node)) return lossIn(node.ply);
        if (path_.reachesQuietLimit(node.ply) || path_.repeats(node.ply, node.position))
            return node.ply % 2 == 0 ? drawScore - contempt_ : drawScore + contempt_;
        return std::nullopt;
    }

    [[nodiscard, gnu::always_inline]] std::optional<Score> recall(const Node& node, const HashEntry& entry) const {
        if (node.isPrincipal() || entry.depth < node.depth || (path_.matters() && isForced(entry.score)))
            return std::nullopt;
        const Score score = shiftForced(entry.score, -node.ply);
        const Bound needed = score >= node.beta ? Bound::lower : Bound::upper;
        if (entry.bound == needed || entry.bound == Bound::exact) return score;
        return std::nullopt;
    }

    void remember(const Node& node, std::uint64_t key, HashEntry entry) {
        if (path_.matters() && (isForced(entry.score) || width_ != Width::selective)) entry.bound = Bound::none;
        entry.score = shiftForced(entry.score, node.ply);
        table_.store(key, entry);
        if (const std::uint64_t anyWay = keyOf(node.position); anyWay != key)
            table_.store(anyWay, {entry.moveTag, 0, entry.depth, Bound::none});
    }

    MoveHistory::View<Set> historyAt(const Node& node) {
        return history_.view<Set>(node.position.side, path_.arrival(node.ply), path_.arrival(node.ply - 1));
    }

    Score horizonScore(const Node& node) {
        if (width_ == Width::tables) {
            watch_.pollSoon();
            if (const auto score =
                    guide_.leafScore(recast<PointSet>(node.position), node.ply, path_.quietPlies(node.ply)))
                return *score;
        }
        return evaluate(node);
    }

    Score search(Node node) {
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
            if (const Score standing = evaluate(node); selectivity_.stands(standing, node.beta, node.depth))
                return standing;
        }
        if (node.depth < leastHashedDepth) return searchMoves(node, 0).score;

        const std::uint64_t key = scoreKeyOf(node);
        HashEntry entry = table_.probe(key).value_or(HashEntry{});
        if (const auto score = recall(node, entry)) return *score;
        if (const std::uint64_t anyWay = keyOf(node.position); anyWay != key && entry.moveTag == 0)
            entry = table_.probe(anyWay).value_or(HashEntry{});
        if (selective && entry.moveTag == 0 && node.depth >= selectivity_.unhashedDepth) --node.depth;

        const HashEntry found = searchMoves(node, entry.moveTag);
        if (!watch_.expired()) remember(node, key, found);
        return found.score;
    }

    HashEntry searchMoves(Node node, std::uint16_t hashedTag) {
        const bool selective = width_ == Width::selective;
        const bool principal = node.isPrincipal();
        const MoveHistory::View<Set> history = historyAt(node);
        MovePicker<Set> picker(rules_, node.position, path_.trail(), hashedTag, history);

        HashEntry best{0, -infiniteScore, node.depth, Bound::upper};
        for (int order = 0; const MoveOn<Set> move = picker.next(); ++order) {
            const MoveKind kind = picker.kind();
            if (selective && !principal && !isLost(best.score) && selectivity_.skips(kind, node.depth, order)) break;
            const int reduction =
                selective ? selectivity_.reduction(kind, node.depth, order, history.merit(move), principal) : 0;
            const Score score = searchMove(node, move, order, reduction);
            if (watch_.expired()) return {};

            best.score = std::max(best.score, score);
            if (score <= node.alpha) continue;
            best.moveTag = move.tag();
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

    Score quiesce(Node node) {
        if (const auto score = settled(node)) return *score;
        if (node.depth <= -selectivity_.quiescencePlies) return evaluate(node);
        return node.position.side == Side::tigers ? quiesceTigers(node) : quiesceGoats(node);
    }

    /// The tigers may stand, or capture.
    Score quiesceTigers(Node node) {
        Score best = evaluate(node);
        if (best >= node.beta) return best;
        for (const MoveOn<Set> move : generateCaptures(rules_, node.position)) {
            if (best >= node.beta) break;
            best = std::max(best, quiesceMove(node, move, best));
        }
        return best;
    }

    /// The goats try each move that saves every hanging goat. They may stand even then: giving a goat up in the right
    /// way is often best, and the evaluation is a better guess at that than any one move.
    Score quiesceGoats(Node node) {
        Score best = evaluate(node);
        if (best >= node.beta || !canCapture(board_, node.position)) return best;
        MovePicker<Set> picker(rules_, node.position, path_.trail(), 0, historyAt(node));
        while (const MoveOn<Set> move = picker.next()) {
            if (best >= node.beta || picker.kind() == MoveKind::sacrifice) break;
            best = std::max(best, quiesceMove(node, move, best));
        }
        return best;
    }

    [[gnu::always_inline]] Score quiesceMove(Node& node, MoveOn<Set> move, Score best) {
        node.alpha = std::max(node.alpha, best);
        const Score score = -quiesce(descend(node, move));
        path_.leave();
        if (score > node.alpha) lineAt(node.ply).assign(move, lineAt(node.ply + 1));
        return score;
    }

    [[nodiscard]] Variation<MoveOn<Set>>& lineAt(int ply) { return lines_[static_cast<std::size_t>(ply)]; }
    [[nodiscard]] std::uint64_t keyOf(const PositionOn<Set>& position) const { return hashKey(position, salt_); }

    /// Under the ban a score holds only after the same boards, in whatever order. A best move is a good guess after
    /// any.
    [[nodiscard]] std::uint64_t scoreKeyOf(const Node& node) const {
        const Trail* const trail = path_.trail();
        return keyOf(node.position) ^ (trail != nullptr && trail->length() > 1 ? trail->signature() : 0);
    }

    const Rules& rules_;
    const BoardGraph<Set>& board_;
    PositionOn<Set> root_;
    Width plannedWidth_;
    int fullDepth_;
    Width width_; ///< of this pass
    std::uint64_t salt_;
    Score contempt_;
    Evaluator evaluator_;
    Selectivity selectivity_;
    HashTable& table_;
    MoveHistory& history_;
    TableGuide& guide_;
    Watch& watch_;
    Path path_;
    std::vector<Variation<MoveOn<Set>>> lines_;
    int deepestPly_ = 0;
};

} // namespace

std::unique_ptr<Tree> Tree::make(const SearchPlan& plan, MoveHistory& history, Watch& watch) {
    if (plan.game.rules().isNarrowFrom(plan.game.position()))
        return std::make_unique<TreeOn<NarrowSet>>(plan, history, watch);
    return std::make_unique<TreeOn<PointSet>>(plan, history, watch);
}

} // namespace bagh
