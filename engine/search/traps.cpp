#include "engine/search/traps.hpp"

#include "engine/search/root.hpp"

#include <algorithm>
#include <cmath>

namespace bagh {
namespace {

constexpr Milliseconds mostStandInTime{10};

/// How far the stand-in's reply is taken for the opponent's.
constexpr float trustInStandIn = 0.6F;

} // namespace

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

std::size_t TrapFinder::besiege(std::span<const RootMove> equals, const Siege& siege) {
    std::optional<std::size_t> best;
    float mostHope = -1;
    Game game = plan_.game;
    for (const Siege::Prospect& prospect : siege.prospects(game)) {
        const auto place = std::ranges::find(equals, prospect.move, &RootMove::move) - equals.begin();
        if (place == std::ssize(equals)) continue;
        best = best.value_or(place);
        if (watch_.expired() || std::lerp(prospect.hope(), 1.0F, trustInStandIn) <= mostHope) break;

        game.play(prospect.move);
        if (const Move reply = game.isOver() ? Move{} : standInsReply(game)) {
            game.play(reply);
            if (const float hope = std::lerp(prospect.hope(), hopeIn(game, siege), trustInStandIn); hope > mostHope) {
                mostHope = hope;
                best = place;
            }
            game.undo();
        }
        game.undo();
    }
    return best.value_or(0);
}

float TrapFinder::hopeIn(const Game& game, const Siege& siege) {
    if (plan_.guide.probe(game.position()).value_or(Value{}).verdict == Verdict::win) return 1;
    if (!Siege::isOn(game)) return 0;
    for (const Siege::Prospect& prospect : siege.prospects(game))
        if (plan_.guide.probe(game.position().after(prospect.move)).value_or(Value{}).verdict != Verdict::win)
            return prospect.hope();
    return 0;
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
    Watch trial = watch_.forPart(standInNodes_, mostStandInTime);
    Root root({game, Width::selective, {}, plan_.table, plan_.guide}, std::move(replies), 1, history_, trial);
    for (int depth = 1; depth <= maxDepth && !trial.expired() && !isForced(root.best().score); ++depth) {
        root.deepen(depth);
        trial.arm();
    }
    watch_.arm();
    return watch_.expired() ? Move{} : root.best().moves.front();
}

} // namespace bagh
