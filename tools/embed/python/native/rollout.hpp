#pragma once

#include "tools/embed/python/native/actions.hpp"

#include <memory>
#include <span>

namespace bagh::python {

/// A game that is played by actions, again and again from one start.
///
/// Thousands of `Game`s do not fit in a processor's cache. So this keeps only the position and a few bytes for each
/// action, and brings its `Game` up to date only when the history may have a say.
class Rollout {
public:
    enum class End : std::uint8_t { none, won, drawn }; ///< for the side that has acted, which cannot have lost

    /// Both must outlive it, and `start` must not be over.
    Rollout(const Actions& actions, const Game& start);

    void restart();

    /// `action` must be one of `legal`. After an end, the next call must be `restart`.
    End take(Action action);

    /// Starts on the memory that `take` will write.
    void expect() const {
        __builtin_prefetch(room_.data());
        __builtin_prefetch(steps_.data() + steps_.size());
    }

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Move soFar() const { return soFar_; }
    [[nodiscard]] std::span<const Action> legal() const { return legal_; }

    /// Since the start.
    [[nodiscard]] std::size_t plies() const { return plies_; }

    /// Without a chain that is under way.
    [[nodiscard]] const Game& game();

private:
    struct Step {
        Action action = 0;
        std::uint16_t mark = 0; ///< a hash of the position that it led to
    };

    [[nodiscard]] bool historyMayCount() const;

    const Actions* actions_;
    const Game* start_;
    Position position_;
    Move soFar_;
    std::size_t plies_ = 0;
    std::size_t quietPlies_ = 0;
    std::vector<Action> room_;
    std::span<const Action> legal_; ///< in `room_`
    std::vector<Step> steps_;

    std::unique_ptr<Game> game_;
    std::size_t stepsInGame_ = 0;
};

} // namespace bagh::python
