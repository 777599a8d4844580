#include "engine/search/traps.hpp"

#include "engine/search/root.hpp"

#include <algorithm>

namespace bagh {

std::optional<std::size_t> TrapFinder::find(std::span<const RootMove> equals) {
    struct Bait {
        std::size_t place;
        std::vector<Move> wrongReplies;
        double share;
    };
    std::vector<Bait> baits;
    Game game = plan_.game;
    for (std::size_t place = 0; place < equals.size() && !watch_.expired(); ++place) {
        game.play(equals[place].move());
        if (std::vector<Move> wrong = wrongReplies(game, equals[place].value.value_or(Value{}).verdict);
            !wrong.empty()) {
            const double share = static_cast<double>(wrong.size()) / static_cast<double>(game.legalMoves().size());
            baits.push_back({place, std::move(wrong), share});
        }
        game.undo();
    }

    std::ranges::stable_sort(baits, std::greater(), &Bait::share);
    for (const Bait& bait : baits) {
        if (watch_.expired()) break;
        game.play(equals[bait.place].move());
        const Move reply = standInsReply(game);
        game.undo();
        if (std::ranges::find(bait.wrongReplies, reply) != bait.wrongReplies.end()) return bait.place;
    }
    return std::nullopt;
}

std::vector<Move> TrapFinder::wrongReplies(const Game& game, Verdict verdict) {
    std::vector<Move> wrong;
    if (game.isOver()) return wrong;
    plan_.guide.expect(game.position());
    for (const Move reply : game.legalMoves()) {
        const auto value = plan_.guide.probe(game.position().after(reply));
        if (value && value->verdict > verdict) wrong.push_back(reply);
        watch_.arm();
        if (watch_.expired()) break;
    }
    return wrong;
}

Move TrapFinder::standInsReply(const Game& game) {
    std::vector<RootMove> replies;
    for (const Move reply : game.legalMoves())
        replies.push_back({.line = {.moves = {reply}}});
    Watch trial = watch_.forPart(standInNodes_);
    Root root({game, Width::selective, {}, plan_.table, plan_.guide}, std::move(replies), 1, history_, trial);
    for (int depth = 1; depth <= maxDepth && !trial.expired() && !isForced(root.best().score); ++depth) {
        root.deepen(depth);
        trial.arm();
    }
    watch_.arm();
    return watch_.expired() ? Move{} : root.best().moves.front();
}

} // namespace bagh
