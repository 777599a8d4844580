#include "engine/search/root.hpp"

namespace bagh {
namespace {

constexpr int firstAspirationDepth = 4;
constexpr Score aspirationWindow = 12;

} // namespace

Root::Root(const SearchPlan& plan, std::vector<RootMove> moves, std::size_t lineCount, MoveHistory& history,
           Watch& watch)
    : moves_(std::move(moves)), lineCount_(std::min(lineCount, moves_.size())), watch_(watch),
      tree_(Tree::make(plan, history, watch)) {}

void Root::deepen(int depth) {
    // Scores of different depths cannot be compared, so a pass over several lines counts only as a whole.
    std::vector<RootMove> before = lineCount_ > 1 ? moves_ : std::vector<RootMove>();
    for (std::size_t i = 0; i < lineCount_ && !watch_.expired(); ++i)
        findBest(i, depth);
    if (watch_.expired() && lineCount_ > 1) moves_ = std::move(before);
    // A later line can turn out better than an earlier one.
    std::ranges::stable_sort(std::span(moves_).first(lineCount_), std::greater(),
                             [](const RootMove& root) { return std::pair(root.rank, root.line.score); });
}

void Root::findBest(std::size_t first, int depth) {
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

Score Root::searchWindow(std::span<RootMove> moves, int depth, Score alpha, Score beta) {
    Score best = -infiniteScore;
    for (auto root = moves.begin(); root != moves.end() && best < beta; ++root) {
        const auto favoured = [&](Score plain, int sign) {
            return isForced(plain) ? plain : plain + (sign * root->favour);
        };
        const auto order = static_cast<int>(root - moves.begin());
        const Score score =
            favoured(tree_->searchRootMove(root->move(), order, depth, favoured(alpha, -1), favoured(beta, -1)), 1);
        if (watch_.expired()) break;
        best = std::max(best, score);
        if (score <= alpha) continue;
        alpha = score;
        root->line.score = score;
        root->line.moves.resize(1);
        tree_->addContinuation(root->line.moves);
        std::rotate(moves.begin(), root, root + 1);
    }
    return best;
}

} // namespace bagh
