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

struct Playout {
    NarrowPosition position;
    Verdict forTigers;
};

/// Plays the games of one batch on, with one layer of the tables.
class Player {
public:
    Player(const Rules& rules, const Layer& layer, Random random, std::vector<Example>& found)
        : rules_(rules), layer_(layer), random_(random), found_(found) {}

    /// The tigers' move, unless the game is at its start, then the goats'. A game that ends goes on as a copy of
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
    NarrowMoveList candidates(NarrowPosition position) {
        NarrowMoveList moves = generateMoves(rules_, position);
        random_.shuffle(moves, &Random::scaledBelow);
        if (random_.below(recklessInterval) == 0) return moves;
        std::partition(&moves[0], &moves[0] + moves.size(), [&](NarrowMove move) {
            return position.side == Side::tigers ? move.isCapture()
                                                 : !canCapture(rules_.narrowBoard(), position.after(move));
        });
        return moves;
    }

    Playout move(Playout game, std::uint64_t errorInterval) {
        const NarrowMoveList moves = candidates(game.position);
        const auto after = [&](std::size_t i) {
            const NarrowPosition next = game.position.after(moves[i]);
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
        const NarrowPosition position = game.position;
        if (isFinal(rules_, position)) return;
        found_.push_back({position.tigers, position.goats, position.hand,
                          static_cast<std::uint8_t>(rules_.captures() - position.captured), position.side,
                          game.forTigers});
    }

    const Rules& rules_;
    const Layer& layer_;
    Random random_;
    std::vector<Example>& found_;
};

} // namespace

double exampleBytes(const Rules& rules, std::size_t games) {
    constexpr double examplesPerTurn = 4;
    constexpr double roomToGrow = 1.5;
    const auto points = static_cast<int>(rules.board().size());
    const double layouts =
        static_cast<double>(binomial(points, rules.tigers())) / static_cast<double>(rules.board().symmetries().size());
    return (roomToGrow * examplesPerTurn * (rules.goats() + slidingTurns) *
            static_cast<double>(games * sizeof(Example))) +
           std::ldexp(layouts, points - rules.tigers());
}

Status gatherExamples(const Tables& tables, const Harvest& harvest, Examples& examples) {
    const Rules& rules = tables.rules();
    const auto start = tables.probe(rules.start());
    if (!start) return start.error();
    std::vector<Playout> games(harvest.games, {recast<NarrowSet>(rules.start()), reversed(start->verdict)});
    std::vector<std::vector<Example>> found((games.size() + gamesPerBatch - 1) / gamesPerBatch);

    Random seeds(harvest.seed);
    for (int hand = rules.goats() - 1; hand >= 0; --hand) {
        if (harvest.onProgress) harvest.onProgress(1 - ((hand + 1.0) / rules.goats()));
        const auto layer = Layer::load(tables.path(), rules, hand, harvest.threads);
        if (!layer) return layer.error();
        for (int turn = 0; turn <= (hand == 0 ? slidingTurns : 0); ++turn) {
            const std::uint64_t seed = seeds.next();
            forEachInParallel(found.size(), harvest.threads, [&](std::size_t batch, unsigned) {
                const std::span rest = std::span(games).subspan(batch * gamesPerBatch);
                found[batch].clear();
                Player(rules, *layer, Random(seed + batch), found[batch])
                    .playTurn(rest.first(std::min(gamesPerBatch, rest.size())));
            });
            for (const auto& batch : found)
                for (const Example& example : batch)
                    examples[network::headOf(example.position())].push_back(example);
        }
    }
    return {};
}

} // namespace bagh::train
