#include "tools/embed/python/native/rollout.hpp"

#include "engine/game/moves.hpp"

#include <algorithm>
#include <utility>

namespace bagh::python {

Rollout::Rollout(const Actions& actions, const Game& start)
    : actions_(&actions), start_(&start), room_(actions.size()) {
    restart();
}

void Rollout::restart() {
    position_ = start_->position();
    soFar_ = {};
    plies_ = 0;
    quietPlies_ = static_cast<std::size_t>(start_->quietPlies());
    steps_.clear();
    game_.reset();
    stepsInGame_ = 0;
    legal_ = actions_->list(*start_, {}, room_);
}

Rollout::End Rollout::take(Action action) {
    const Turn turn = actions_->take(position_, soFar_, action);
    soFar_ = turn.finished ? Move() : turn.move;
    if (turn.finished) {
        position_ = position_.after(turn.move);
        ++plies_;
        quietPlies_ = turn.move.isPlacement() || turn.move.isCapture() ? 0 : quietPlies_ + 1;
    }
    steps_.push_back({action, static_cast<std::uint16_t>(scramble(position_.arrangement()))});

    if (turn.finished && historyMayCount()) {
        if (const Ending ending = game().ending(); ending != Ending::none)
            return winner(ending) ? End::won : End::drawn;
        legal_ = actions_->list(game(), {}, room_);
    } else {
        if (isFinal(actions_->rules(), position_)) return End::won;
        legal_ = actions_->list(position_, soFar_, room_);
    }
    return End::none;
}

const Game& Rollout::game() {
    if (!game_) game_ = std::make_unique<Game>(*start_);
    Move chain;
    for (std::size_t step = stepsInGame_; step < steps_.size(); ++step) {
        const Turn turn = actions_->take(game_->position(), chain, steps_[step].action);
        chain = turn.finished ? Move() : turn.move;
        if (!turn.finished) continue;
        game_->play(turn.move);
        stepsInGame_ = step + 1;
    }
    return *game_;
}

bool Rollout::historyMayCount() const {
    const Rules& rules = actions_->rules();
    if (rules.quietLimit() > 0 && std::cmp_greater_equal(quietPlies_, rules.quietLimit())) return true;
    if (!position_.isSliding() || rules.repetition() == Repetition::off) return false;
    if (rules.repetition() == Repetition::forbid) return quietPlies_ > 0;

    // Only the positions since the last placement or capture can come again. Those up to the start have no marks.
    if (quietPlies_ >= steps_.size()) return true;
    return std::ranges::count(std::span(steps_).last(quietPlies_ + 1), steps_.back().mark, &Step::mark) >= 3;
}

} // namespace bagh::python
