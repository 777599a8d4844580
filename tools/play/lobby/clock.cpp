#include "tools/play/lobby/clock.hpp"

#include "protocol/views/json.hpp"

#include <algorithm>

namespace bagh {

std::optional<ClockSetting> ClockSetting::askedFor(const Fields& message) {
    if (!message.has("clock")) return std::nullopt;
    const Fields clock = message.object("clock");
    return ClockSetting{clock.number("base", 1, mostBase),
                        clock.has("increment") ? clock.number("increment", 0, mostIncrement) : 0};
}

Json ClockSetting::json() const {
    return {{"base", base}, {"increment", increment}};
}

RoomClock::RoomClock(ClockSetting control)
    : control_(control), left_{std::chrono::seconds(control.base), std::chrono::seconds(control.base)} {}

std::optional<RoomClock> RoomClock::savedIn(const Fields& game) {
    const auto control = ClockSetting::askedFor(game);
    if (!control) return std::nullopt;
    RoomClock clock(*control);
    for (const Side side : {Side::goats, Side::tigers})
        clock.left_[static_cast<std::size_t>(side)] =
            Milliseconds(game.object("clock").number(sideName(side), 0, INT32_MAX));
    return clock;
}

Milliseconds RoomClock::left(Side side, Milliseconds now) const {
    const Milliseconds spent = running_ == side ? now - since_ : Milliseconds(0);
    return std::max(left_[static_cast<std::size_t>(side)] - spent, Milliseconds(0));
}

void RoomClock::runFor(std::optional<Side> side, Milliseconds now) {
    left_ = {left(Side::goats, now), left(Side::tigers, now)};
    running_ = side;
    since_ = now;
}

void RoomClock::addIncrement(Side side) {
    left_[static_cast<std::size_t>(side)] += std::chrono::seconds(control_.increment);
}

Json RoomClock::json(std::optional<Milliseconds> now) const {
    Json json = control_.json();
    for (const Side side : {Side::goats, Side::tigers})
        json[sideName(side)] = left(side, now.value_or(since_)).count();
    if (now) json["running"] = running_ ? Json(sideName(*running_)) : Json();
    return json;
}

} // namespace bagh
