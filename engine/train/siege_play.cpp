#include "engine/train/siege_play.hpp"

#include "engine/search/searcher.hpp"
#include "engine/search/siege.hpp"

#include <algorithm>
#include <cmath>

namespace bagh::train {
namespace {

constexpr std::uint64_t mostOpeningTurns = 3;

/// Up to this is added to a move's logit, so that the goats also try what looks a little worse.
constexpr std::uint64_t mostWhim = 1 << network::signalBits;

/// What a move is taught to hope for is the next move's hope, and this much of that one's surprise.
constexpr float surpriseShare = 0.7F;

constexpr std::size_t tigersHashMiB = 1;

class Besieger {
public:
    Besieger(const Tables& tables, const std::shared_ptr<const network::Network>& pupil, Random random)
        : tables_(tables), inputs_(pupil->inputs), siege_(pupil), random_(random) {}

    Status playGame(std::uint64_t nodes, Experiences& found) {
        Game game = opening();
        std::vector<Turn> turns;
        bool isWon = false;
        while (!isWon && !fault_ && Siege::isOn(game)) {
            turns.push_back(moveGoats(game));
            if (game.isOver()) break;
            const Limits limits{.nodes = (nodes / 2) + random_.below(nodes)};
            game.play(tigers_.search(game, limits, {.networks = nullptr}).bestMove());
            isWon = verdictOf(game.position()) == Verdict::win;
        }
        if (fault_) return *fault_;

        for (float target = isWon ? 1 : 0; !turns.empty(); turns.pop_back()) {
            const auto& [position, hope, bestHope] = turns.back();
            const int needed = tables_.rules().captures() - position.captured;
            found[network::headOf(position)].push_back({inputs_.read(inputs_.mirror(position), needed), {0, target}});
            target = std::clamp(bestHope + (surpriseShare * (target - hope)), 0.0F, 1.0F);
        }
        return {};
    }

private:
    struct Turn {
        Position position; ///< after the goats' move
        float hope = 0;
        float bestHope = 0; ///< of any sound move
    };

    /// After a fault in the tables, every position is a draw.
    Verdict verdictOf(const Position& position) {
        const auto value = tables_.probe(position);
        if (!value) fault_ = value.error();
        return value ? value->verdict : Verdict::draw;
    }

    Game opening() {
        Game game(tables_.rules());
        const std::uint64_t plies = 2 * random_.below(mostOpeningTurns + 1);
        while (!game.isOver() && (game.moves().size() < plies || game.position().side == Side::tigers ||
                                  game.position().tigersInHand > 0)) {
            MoveList moves = game.legalMoves();
            random_.shuffle(moves);
            const auto draws = [&](Move move) { return verdictOf(game.position().after(move)) == Verdict::draw; };
            game.play(*std::ranges::max_element(moves, {}, draws));
        }
        return game;
    }

    Turn moveGoats(Game& game) {
        const auto isSound = [&](const Siege::Prospect& prospect) {
            return verdictOf(game.position().after(prospect.move)) != Verdict::win;
        };
        std::vector<Siege::Prospect> prospects = siege_.prospects(game);
        const Siege::Prospect best = *std::find_if(prospects.begin(), prospects.end() - 1, isSound);
        Siege::Prospect chosen = best;
        for (int highest = best.logit; const Siege::Prospect& prospect : prospects) {
            const int fancied = prospect.logit + static_cast<int>(random_.below(mostWhim));
            if (fancied <= highest || !isSound(prospect)) continue;
            highest = fancied;
            chosen = prospect;
        }
        game.play(chosen.move);
        return {game.position(), chosen.hope(), best.hope()};
    }

    const Tables& tables_;
    const network::Inputs& inputs_;
    Siege siege_;
    Random random_;
    Searcher tigers_{tigersHashMiB};
    std::optional<Error> fault_;
};

} // namespace

Status playSieges(const Tables& tables, const std::shared_ptr<const network::Network>& pupil, std::size_t games,
                  std::uint64_t nodes, Random random, Experiences& found) {
    Besieger besieger(tables, pupil, random);
    for (std::size_t game = 0; game < games; ++game)
        if (Status played = besieger.playGame(nodes, found); !played) return played;
    return {};
}

} // namespace bagh::train
