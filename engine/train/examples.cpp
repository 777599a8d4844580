#include "engine/train/examples.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/random.hpp"
#include "engine/tables/layer.hpp"

#include <cmath>

namespace bagh::train {
namespace {

constexpr int slidingTurns = 10;

/// Each game errs on one move in so many. The least careful stray as far as the lines of a search do.
constexpr std::array<std::uint64_t, 4> errorIntervals{3, 6, 10, 20};

/// One move in so many ignores what a beginner knows: to take a goat, and not to hang one.
constexpr std::uint64_t recklessInterval = 4;

constexpr std::size_t gamesPerBatch = 4096;

/// Plays the games of one batch on, with one layer of the tables.
template <typename Set>
class Player {
public:
    struct Playout {
        PositionOn<Set> position;
        Verdict forTigers;
    };

    Player(const Rules& rules, const Layer& layer, Random random, std::vector<Example>& found)
        : rules_(rules), layer_(layer), random_(random), found_(found) {}

    /// The tigers' move, unless the goats begin the game, then the goats'. A game that ends goes on as a copy of
    /// another.
    void playTurn(std::span<Playout> games) {
        std::vector<Playout> going;
        for (std::size_t i = 0; i < games.size(); ++i) {
            Playout game = games[i];
            const std::uint64_t errorInterval = errorIntervals[i % errorIntervals.size()];
            if (isFinal(rules_, game.position)) continue;
            if (game.position.side == Side::tigers) game = move(game, errorInterval);
            if (!isFinal(rules_, game.position)) game = move(game, errorInterval);
            games[i] = game;
            if (!isFinal(rules_, game.position)) going.push_back(game);
        }
        for (Playout& game : games)
            if (isFinal(rules_, game.position) && !going.empty()) game = random_.pick(going);
    }

private:
    /// The moves in a random order, mostly with those that look sensible first.
    MoveListOn<Set> candidates(const PositionOn<Set>& position) {
        MoveListOn<Set> moves = generateMoves(rules_, position);
        random_.shuffle(moves, &Random::scaledBelow);
        if (random_.below(recklessInterval) == 0) return moves;
        std::partition(&moves[0], &moves[0] + moves.size(), [&](MoveOn<Set> move) {
            return position.side == Side::tigers ? move.isCapture()
                                                 : !canCapture(rules_.graph<Set>(), position.after(move));
        });
        return moves;
    }

    Playout move(Playout game, std::uint64_t errorInterval) {
        const MoveListOn<Set> moves = candidates(game.position);
        const auto after = [&](std::size_t i) {
            const PositionOn<Set> next = game.position.after(moves[i]);
            return Playout{next, layer_.forTigers(next)};
        };
        const bool careful = random_.below(errorInterval) != 0;
        std::size_t chosen = 0;
        const Playout first = after(0);
        Playout next = first;
        while (careful && next.forTigers != game.forTigers && chosen + 1 < moves.size())
            next = after(++chosen);
        keep(next);
        if (moves.size() > 1) keep(chosen > 0 ? first : after(1));
        return next;
    }

    void keep(Playout game) {
        // No evaluation that is learnt judges a position with a tiger in hand.
        if (game.position.tigersInHand != 0 || isFinal(rules_, game.position)) return;
        const NarrowPosition position = withinStage(game.position);
        found_.push_back({position.tigers, position.goats, position.hand,
                          static_cast<std::uint8_t>(rules_.captures() - position.captured), position.side,
                          game.forTigers});
    }

    const Rules& rules_;
    const Layer& layer_;
    Random random_;
    std::vector<Example>& found_;
};

/// A game with a set start is played for as long as if its goats were placed.
int turnsToPlay(const Rules& rules) {
    return rules.goats() + rules.variant().tigersInHand + slidingTurns;
}

/// What is in hand once the goats have moved so many times.
Hands handsAfter(const Position& start, int turns) {
    const int tigerTurns = start.side == Side::tigers ? turns : turns - 1;
    return {std::max(start.hand - turns, 0), std::max(start.tigersInHand - tigerTurns, 0)};
}

template <typename Set>
Status playGames(const Tables& tables, Verdict forTigers, const Harvest& harvest, Examples& examples) {
    const Rules& rules = tables.rules();
    const Position start = rules.start();
    std::vector<typename Player<Set>::Playout> games(harvest.games, {recast<Set>(start), forTigers});
    std::vector<std::vector<Example>> found((games.size() + gamesPerBatch - 1) / gamesPerBatch);

    Random seeds(harvest.seed);
    const int turns = turnsToPlay(rules);
    for (int played = 0; played < turns;) {
        const Hands hands = handsAfter(start, played + 1);
        const auto layer = Layer::load(tables.path(), rules, hands, harvest.threads);
        if (!layer) return layer.error();
        for (; played < turns && handsAfter(start, played + 1) == hands; ++played) {
            if (harvest.onProgress) harvest.onProgress(static_cast<double>(played) / turns);
            const std::uint64_t seed = seeds.next();
            forEachInParallel(found.size(), harvest.threads, [&](std::size_t batch, unsigned) {
                const std::span rest = std::span(games).subspan(batch * gamesPerBatch);
                found[batch].clear();
                Player<Set>(rules, *layer, Random(seed + batch), found[batch])
                    .playTurn(rest.first(std::min(gamesPerBatch, rest.size())));
            });
            for (const auto& batch : found)
                for (const Example& example : batch)
                    examples[network::headOf(example.position())].push_back(example);
        }
    }
    return {};
}

} // namespace

double exampleBytes(const Rules& rules, std::size_t games) {
    constexpr double examplesPerTurn = 4;
    constexpr double roomToGrow = 1.5;
    const auto points = static_cast<int>(rules.board().size());
    const double layouts =
        static_cast<double>(binomial(points, rules.tigers())) / static_cast<double>(rules.board().symmetries().size());
    return (roomToGrow * examplesPerTurn * turnsToPlay(rules) * static_cast<double>(games * sizeof(Example))) +
           std::ldexp(layouts, points - rules.tigers());
}

Status gatherExamples(const Tables& tables, const Harvest& harvest, Examples& examples) {
    const Rules& rules = tables.rules();
    const auto start = tables.probe(rules.start());
    if (!start) return start.error();
    const Verdict forTigers = rules.start().side == Side::tigers ? start->verdict : reversed(start->verdict);
    return rules.isNarrowFrom(rules.start()) ? playGames<NarrowSet>(tables, forTigers, harvest, examples)
                                             : playGames<PointSet>(tables, forTigers, harvest, examples);
}

} // namespace bagh::train
