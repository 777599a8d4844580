#pragma once

#include "engine/game/game.hpp"
#include "engine/search/limits.hpp"
#include "engine/system/stopwatch.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <string>

namespace bagh {

enum class Fault : std::uint8_t { crash, stall, time, flood, illegalMove };

/// The stable codes, by the value of `Fault`.
inline constexpr std::array<std::string_view, 5> faultCodes{"crash", "stall", "time", "flood", "illegal_move"};

/// Thrown by a player that cannot go on. The message reads on from its name: "exited with status 3".
class Forfeit : public std::runtime_error {
public:
    Forfeit(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

    [[nodiscard]] Fault fault() const { return fault_; }
    [[nodiscard]] std::string_view code() const { return faultCodes[static_cast<std::size_t>(fault_)]; }

private:
    Fault fault_;
};

/// What a player may spend on one move.
struct Allowance {
    Limits limits; ///< with its own clock as it stands
    std::optional<Clock> opponentClock;
    std::optional<Duration> flagFalls; ///< after this long it has lost on time
};

struct Reply {
    Move move; ///< legal
    Duration spent{};
    std::string comment; ///< its score and depth, such as "+0.35/12"
};

/// One seat at a match or an exam. After a `Forfeit`, the next `newGame` starts it afresh.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// Gets it running, and returns the name that it gives itself.
    virtual std::string introduce() = 0;

    /// `label` marks this game in the log.
    virtual void newGame(std::string_view label, std::uint64_t seed) = 0;

    /// The game must not be over.
    virtual Reply choose(const Game& game, const Allowance& allowance) = 0;
};

} // namespace bagh
