#include "tools/match/referee.hpp"

#include "tools/match/game_clock.hpp"
#include "tools/match/game_facts.hpp"

namespace bagh {
namespace {

using Clocks = BySide<std::optional<GameClock>>;

void playMove(Record& record, const Contestant& mover, Clocks& clocks, Duration margin) {
    const Side side = record.game.position().side;
    std::optional<GameClock>& own = clocks[side];
    Allowance allowance{mover.limits};
    if (own) {
        allowance.limits.clock = own->reading();
        allowance.flagFalls = own->left() + margin;
    }
    if (const auto& other = clocks[opponent(side)]) allowance.opponentClock = other->reading();

    Reply reply = mover.player->choose(record.game, allowance);
    if (own) own->charge(reply.spent);
    record.game.play(reply.move);
    record.comment(std::move(reply.comment));
}

} // namespace

PlayedGame refereeGame(Game opening, const BySide<Contestant>& contestants, const RefereeRules& rules,
                       std::string_view label) {
    PlayedGame played{{std::move(opening)}};
    Record& record = played.record;
    const Game& game = record.game;

    Clocks clocks;
    Side acting = Side::goats;
    try {
        for (const Side side : bothSides) {
            acting = side;
            contestants[side].player->newGame(label, contestants[side].seed);
            if (const auto& control = contestants[side].limits.clock) clocks[side].emplace(*control);
        }
        while (!game.isOver() && game.moves().size() < rules.maxPlies) {
            acting = game.position().side;
            playMove(record, contestants[acting], clocks, rules.timeMargin);
        }
        record.outcome = game.isOver() ? outcomeOf(game.ending()) : GameOutcome::draw;
        played.termination = game.isOver() ? reasonCode(game.ending()) : maxPliesCode;
        played.reason = game.isOver() ? std::string(reasonText(game.ending()))
                                      : fmt::format("the limit of {} plies is reached", rules.maxPlies);
    } catch (const Forfeit& forfeit) {
        record.outcome = winFor(opponent(acting));
        played.termination = forfeit.code();
        played.reason = fmt::format("{} forfeits{}: it {}", contestants[acting].name,
                                    forfeit.fault() == Fault::time ? " on time" : "", forfeit.what());
    }
    for (const Side side : bothSides)
        if (const auto& clock = clocks[side]) played.leastTime[side] = clock->least();
    return played;
}

} // namespace bagh
