#include "tools/match/players/built_in.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/random.hpp"

#include <tuple>

namespace bagh {
namespace {

/// The points on which a goat could be taken by any jump of the tigers' next move.
int pointsInDanger(const Rules& rules, const Position& position) {
    PointSet taken;
    for (const Move capture : generateCaptures(rules, position))
        taken |= capture.taken();
    return taken.size();
}

/// How good a position looks to the side that has just moved. Each item matters only between ties in those before it.
std::tuple<bool, int, int, int> greed(const Rules& rules, Position position) {
    const bool won = isFinal(rules, position);
    const int sign = position.side == Side::goats ? 1 : -1;
    position.side = Side::tigers;
    return {won, sign * position.captured, sign * pointsInDanger(rules, position), sign * countMoves(rules, position)};
}

MoveList greediestMoves(const Game& game) {
    MoveList best;
    const auto greedOf = [&](Move move) { return greed(game.rules(), game.position().after(move)); };
    for (const Move move : game.legalMoves()) {
        if (!best.empty() && greedOf(move) > greedOf(best[0])) best = MoveList();
        if (best.empty() || greedOf(move) == greedOf(best[0])) best.push(move);
    }
    return best;
}

class BuiltInPlayer : public Player {
public:
    explicit BuiltInPlayer(std::string_view name) : name_(name) {}

    std::string introduce() override { return name_; }
    void newGame(std::string_view /*label*/, std::uint64_t seed) override { random_ = Random(seed); }

    Reply choose(const Game& game, const Allowance& /*allowance*/) override {
        return {.move = random_.pick(name_ == "greedy" ? greediestMoves(game) : game.legalMoves())};
    }

private:
    std::string name_;
    Random random_{0};
};

} // namespace

bool isBuiltInPlayer(std::string_view name) {
    return name == "random" || name == "greedy";
}

std::unique_ptr<Player> makeBuiltInPlayer(std::string_view name) {
    return std::make_unique<BuiltInPlayer>(name);
}

} // namespace bagh
