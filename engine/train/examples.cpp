#include "engine/train/examples.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/random.hpp"
#include "engine/tables/layer.hpp"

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
        const PositionOn<Set>& position = game.position;
        found_.push_back({PointSet(position.tigers), PointSet(position.goats), position.hand,
                          static_cast<std::uint8_t>(rules_.captures() - position.captured), position.side,
                          game.forTigers});
    }

    const Rules& rules_;
    const Layer& layer_;
    Random random_;
    std::vector<Example>& found_;
};

/// A goat that starts on the board needs a few slides to reach a point that it could have been placed on.
int turnsToPlay(const Rules& rules) {
    constexpr int slidesPerPlacement = 3;
    const Position start = rules.start();
    return start.hand + (slidesPerPlacement * rules.variant().herdSize()) + start.tigersInHand + slidingTurns;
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
                    examples[network::headOf(example.position())].add(example);
        }
    }
    return {};
}

} // namespace

Example ExampleList::operator[](std::size_t at) const {
    const auto& [lower, hand, capturesNeeded, side, forTigers] = entries_[at];
    const Halves upper = at < uppers_.size() ? uppers_[at] : Halves();
    const auto join = [](std::uint64_t high, std::uint64_t low) { return PointSet(high << NarrowSet::capacity | low); };
    return {join(upper.tigers, lower.tigers), join(upper.goats, lower.goats), hand, capturesNeeded, side, forTigers};
}

void ExampleList::add(const Example& example) {
    const auto halvesFrom = [&](int point) {
        return Halves{static_cast<std::uint32_t>(example.tigers.bits() >> point),
                      static_cast<std::uint32_t>(example.goats.bits() >> point)};
    };
    entries_.push_back({halvesFrom(0), example.hand, example.capturesNeeded, example.side, example.forTigers});
    if (const Halves upper = halvesFrom(NarrowSet::capacity); upper.tigers != 0 || upper.goats != 0) {
        uppers_.resize(entries_.size());
        uppers_.back() = upper;
    }
}

double exampleBytes(const Tables& tables, std::size_t games) {
    constexpr double examplesPerTurn = 4;
    constexpr double roomToGrow = 1.5;
    const Rules& rules = tables.rules();
    const auto bytesPerTurn = static_cast<double>(games * ExampleList::bytesEach(rules.board())) * examplesPerTurn;
    return (roomToGrow * bytesPerTurn * turnsToPlay(rules)) + Layer::mostBytes(rules, tables.version());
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
