#pragma once

#include "engine/game/position.hpp"
#include "engine/search/limits.hpp"
#include "tools/play/lobby/fields.hpp"

#include <array>
#include <optional>

namespace bagh {

struct ClockSetting {
    static constexpr std::int64_t mostBase = std::int64_t{3} * 3600;
    static constexpr std::int64_t mostIncrement = 180;

    std::int64_t base = 0;      ///< in seconds
    std::int64_t increment = 0; ///< the same, for each move that is made on the clock

    /// The `clock` of a message, if it has one.
    [[nodiscard]] static std::optional<ClockSetting> askedFor(const Fields& message);
    [[nodiscard]] Json json() const;
};

/// Both sides' time. A moment is one of `PlayTime`.
class RoomClock {
public:
    explicit RoomClock(ClockSetting control);

    /// The `clock` of a saved game, if it has one. It stands still.
    [[nodiscard]] static std::optional<RoomClock> savedIn(const Fields& game);

    [[nodiscard]] ClockSetting control() const { return control_; }
    [[nodiscard]] bool isRunning() const { return running_.has_value(); }
    [[nodiscard]] Milliseconds left(Side side, Milliseconds now) const;

    /// Charges the side that it was running for, and then runs for this one, or stands still.
    void runFor(std::optional<Side> side, Milliseconds now);
    void addIncrement(Side side);

    /// With no moment, as it stood when it was last set.
    [[nodiscard]] Json json(std::optional<Milliseconds> now = std::nullopt) const;

private:
    ClockSetting control_;
    std::array<Milliseconds, 2> left_;
    std::optional<Side> running_;
    Milliseconds since_{0};
};

/// The time for which a lobby has been at work. It is set several times a second, so a long step means that the
/// process was frozen, and that is on nobody's clock.
class PlayTime {
public:
    [[nodiscard]] Milliseconds now() const { return now_; }

    void set(Milliseconds steady) {
        constexpr Milliseconds longestStep{1500};
        now_ += std::min(steady - last_.value_or(steady), longestStep);
        last_ = steady;
    }

private:
    Milliseconds now_{0};
    std::optional<Milliseconds> last_;
};

} // namespace bagh
