#pragma once

#include "engine/eval/network/judge.hpp"
#include "engine/game/game.hpp"

#include <vector>

namespace bagh {

/// The goats' attempt to win a drawn game, as a network sees it that has learnt where a fair search goes wrong.
class Siege {
public:
    /// A move of the goats, which may be unsound.
    struct Prospect {
        Move move;
        int logit = 0; ///< of their going on to win, if it is sound

        [[nodiscard]] float hope() const { return static_cast<float>(network::chanceOf(logit)) * 0x1p-16F; }
    };

    /// Whether the goats are to move, and have not yet lost too many or been sliding for too long.
    [[nodiscard]] static bool isOn(const Game& game);

    explicit Siege(std::shared_ptr<const network::Network> network) : judge_(std::move(network)) {}

    /// Of every legal move, the most hopeful first. The siege must be on.
    [[nodiscard]] std::vector<Prospect> prospects(const Game& game) const;

private:
    network::Judge judge_;
};

} // namespace bagh
