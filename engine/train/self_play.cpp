#include "engine/train/self_play.hpp"

#include "engine/eval/network/ban_judge.hpp"
#include "engine/game/fresh_moves.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace bagh::train {
namespace {

constexpr std::size_t longestSelfPlay = 400;

/// A position's target is this much that of the next, and for the rest the network's own view of the best move.
constexpr float traceDecay = 0.85F;

/// One move in so many is not the best, so that the network also learns the positions that a search will ask about.
constexpr std::uint64_t strayIntervalInPlacement = 8;
constexpr std::uint64_t strayIntervalInSliding = 16;

/// Such a move may lose, but only if the mover's expected result stays above this.
constexpr float leastStrayResult = -0.96F;

/// The network for the ban learns only from positions with this chance of a draw under the usual rule, and a game ends
/// with less than that.
constexpr float leastTaughtDraw = 0.25F;
constexpr float leastPlayedDraw = 0.02F;

float share(int chance) {
    return static_cast<float>(chance) * 0x1p-16F;
}

template <typename Set>
class SelfPlayer {
public:
    SelfPlayer(const Rules& rules, const network::Networks& networks, Random random)
        : rules_(rules), inputs_((networks.ban ? networks.ban : networks.usual)->inputs), random_(random) {
        if (networks.ban)
            banJudge_.emplace(networks);
        else
            judge_.emplace(networks.usual);
    }

    void playGame(Experiences& found) {
        std::vector<Turn> turns;
        const PositionOn<Set> start = recast<Set>(rules_.start());
        trail_.push(start);
        View now = look(start);
        while (!now.endsGame && turns.size() < longestSelfPlay) {
            const std::vector<View>& choices = lookAhead(now.position);
            const auto result = [&](const View& view) { return resultFor(now.position.side, view.chances); };
            const View& best = *std::ranges::max_element(choices, {}, result);
            const bool mayStray =
                random_.below(now.position.isSliding() ? strayIntervalInSliding : strayIntervalInPlacement) == 0;
            const View& other = *std::ranges::find_if(
                choices, [&](const View& view) { return &view == &best || result(view) > leastStrayResult; });
            const bool strays = now.position.tigersInHand != 0 || (mayStray && &other != &best);
            turns.push_back({now, best.chances, strays});
            now = strays ? other : best;
            trail_.push(now.position);
        }
        for (std::size_t step = 0; step <= turns.size(); ++step)
            trail_.pop();
        learnFrom(turns, now.chances, found);
    }

private:
    /// A position with what the networks make of it.
    struct View {
        PositionOn<Set> position;
        Target chances{};
        bool endsGame = false;
        network::Room room{};
        float usualWin = 0; ///< these two are of the usual rule, if the game is under the ban
        float usualDraw = 1;
    };

    struct Turn {
        View view;
        Target afterBestMove{};
        bool strayed = false;
    };

    static float resultFor(Side side, Target chances) {
        return side == Side::tigers ? chances[0] - chances[1] : chances[1] - chances[0];
    }

    /// The trail ends in `position`.
    View look(const PositionOn<Set>& position) {
        const auto& board = rules_.graph<Set>();
        const bool hasMove = banJudge_ ? hasFreshMove(board, position, trail_) : canMove(board, position);
        if (rules_.targetReached(position) || (!hasMove && position.side == Side::goats))
            return {position, {1, 0}, true};
        if (!hasMove) return {position, {0, 1}, true};
        if (rules_.quietLimit() > 0 && static_cast<int>(trail_.length()) > rules_.quietLimit())
            return {position, {}, true};
        if (position.tigersInHand != 0) return {position};
        if (judge_) {
            const network::Logits logits = judge_->read(position, rules_.captures() - position.captured);
            return {position, {share(network::chanceOf(logits.win)), share(network::chanceOf(logits.loss))}};
        }
        // NOLINTNEXTLINE(bugprone-unchecked-optional-access): there is one judge or the other
        const network::BanJudge::Reading reading = banJudge_->read(rules_, position, trail_);
        return {position,
                {share(reading.win), 1 - share(reading.win)},
                share(reading.usualDraw) < leastPlayedDraw,
                reading.room.value_or(network::Room()),
                share(reading.usualWin),
                share(reading.usualDraw)};
    }

    /// In a random order. Where a board may recur, doing so counts as a draw.
    const std::vector<View>& lookAhead(const PositionOn<Set>& position) {
        choices_.clear();
        for (const MoveOn<Set> move : generateMoves(rules_, position)) {
            const PositionOn<Set> next = position.after(move);
            if (trail_.hasStood(next)) {
                if (!banJudge_) choices_.push_back({next, {}, true});
                continue;
            }
            trail_.push(next);
            choices_.push_back(look(next));
            trail_.pop();
        }
        random_.shuffle(choices_, &Random::scaledBelow);
        return choices_;
    }

    void learnFrom(std::span<const Turn> turns, Target later, Experiences& found) const {
        for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
            for (std::size_t i = 0; i < later.size(); ++i)
                later[i] = std::lerp(turn->afterBestMove[i], later[i], turn->strayed ? 0 : traceDecay);
            const View& view = turn->view;
            if (view.position.tigersInHand != 0 || view.usualDraw < leastTaughtDraw) continue;
            const float ofDraws = std::clamp((later[0] - view.usualWin) / view.usualDraw, 0.0F, 1.0F);
            const int needed = rules_.captures() - view.position.captured;
            found[network::headOf(view.position)].push_back(
                {inputs_.read(inputs_.mirror(view.position), needed, view.room),
                 banJudge_ ? Target{ofDraws, 1 - ofDraws} : later});
        }
    }

    const Rules& rules_;
    const network::Inputs& inputs_;
    Random random_;
    std::optional<network::Judge> judge_;
    std::optional<network::BanJudge> banJudge_;
    Trail trail_{longestSelfPlay + 2};
    std::vector<View> choices_;
};

template <typename Set>
void playItselfOn(const Rules& rules, const network::Networks& networks, std::size_t games, Random random,
                  Experiences& found) {
    SelfPlayer<Set> player(rules, networks, random);
    for (std::size_t game = 0; game < games; ++game)
        player.playGame(found);
}

} // namespace

void playItself(const Rules& rules, const network::Networks& networks, std::size_t games, Random random,
                Experiences& found) {
    if (rules.isNarrowFrom(rules.start()))
        playItselfOn<NarrowSet>(rules, networks, games, random, found);
    else
        playItselfOn<PointSet>(rules, networks, games, random, found);
}

} // namespace bagh::train
