#include "engine/analysis/explorer.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/symmetry.hpp"
#include "engine/search/table_guide.hpp"

#include <algorithm>
#include <tuple>

namespace bagh {
namespace {

/// The legal moves in their own order, each with its value in this very game.
Result<std::vector<Branch>> valuedBranches(const Game& game, const Tables& tables) {
    const MoveList legal = game.legalMoves();
    std::vector<RootMove> roots;
    for (const Move move : legal)
        roots.push_back({.line = {.moves = {move}}});
    TableGuide guide(game, &tables);
    if (!roots.empty()) guide.rank(roots);
    if (const auto& fault = guide.fault()) return *fault;

    std::vector<Branch> branches;
    for (const Move move : legal) {
        const RootMove& root = *std::ranges::find(roots, move, &RootMove::move);
        branches.push_back({move, root.value.value_or(Value{}), root.line.exact.has_value()});
    }
    return branches;
}

/// `ahead` is the game after the branch's move.
Status countReplies(Branch& branch, const Game& ahead, const Tables& tables) {
    if (ahead.isOver()) {
        branch.value = winner(ahead.ending()) ? Value{Verdict::win, 1} : Value{};
        branch.exact = true;
        return {};
    }
    const auto replies = valuedBranches(ahead, tables);
    if (!replies) return replies.error();
    const auto verdictOf = [](const Branch& reply) { return reply.value.verdict; };
    const Verdict best = verdictOf(*std::ranges::max_element(*replies, {}, verdictOf));
    branch.replies = static_cast<int>(replies->size());
    branch.soundReplies = static_cast<int>(std::ranges::count(*replies, best, verdictOf));
    return {};
}

/// Lower comes first. A move that draws on the spot leaves the opponent no way to go wrong.
auto placeOf(const Branch& branch) {
    const Value value = branch.value;
    const bool wins = value.verdict == Verdict::win;
    return std::tuple(reversed(value.verdict), wins ? -value.rank() : 0, !wins && branch.replies == 0,
                      branch.soundReplies, -branch.replies, -value.rank());
}

/// A repetition is of the exact board, so two mirror images may differ after all.
std::vector<Branch> withMirrorsGrouped(const Game& game, std::vector<Branch> rest) {
    const auto shapeOf = [&](const Branch& branch) {
        return std::tuple(canonical(game.board(), game.position().after(branch.move)), placeOf(branch), branch.exact);
    };
    std::vector<Branch> grouped;
    while (!rest.empty()) {
        const Move original = rest.front().move;
        const auto shape = shapeOf(rest.front());
        std::vector<Branch> others;
        for (Branch& branch : rest) {
            const bool isAlike = shapeOf(branch) == shape;
            if (isAlike && branch.move != original) branch.mirrorOf = original;
            (isAlike ? grouped : others).push_back(std::move(branch));
        }
        rest = std::move(others);
    }
    return grouped;
}

} // namespace

Result<std::vector<Branch>> explore(Game game, const Tables& tables, int plies, const std::stop_token& stop) {
    auto valued = valuedBranches(game, tables);
    if (!valued) return valued;
    for (Branch& branch : *valued) {
        game.play(branch.move);
        if (const Status counted = countReplies(branch, game, tables); !counted) return counted.error();
        game.undo();
    }
    const auto givesGoat = [&](Move move) {
        const Position next = game.position().after(move);
        return next.side == Side::tigers ? canCapture(game.board(), next) : !move.isCapture();
    };
    std::ranges::stable_sort(*valued, {},
                             [&](const Branch& each) { return std::pair(placeOf(each), givesGoat(each.move)); });
    std::vector<Branch> branches = withMirrorsGrouped(game, *std::move(valued));

    for (Branch& branch : branches) {
        if (plies <= 1 || branch.mirrorOf || stop.stop_requested()) continue;
        game.play(branch.move);
        auto later = explore(game, tables, plies - 1, stop);
        if (!later) return later;
        branch.later = *std::move(later);
        game.undo();
    }
    return branches;
}

} // namespace bagh
