#include "protocol/xboard/time_control.hpp"

#include "engine/support/text.hpp"

#include <algorithm>
#include <limits>

namespace bagh::protocol {
namespace {

constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();

/// Seconds, with or without a fraction.
Result<Milliseconds> parseSeconds(std::string_view text) {
    const auto parts = split(text, '.');
    const auto whole = parseInteger(parts.front(), "seconds", 0, most);
    const std::string fraction = fmt::format("{:0<3.3}", parts.size() > 1 ? parts[1] : "");
    const auto thousandths = parseInteger(fraction, "a fraction", 0, 999);
    if (!whole || !thousandths || parts.size() > 2) return error("{} is not a number of seconds", quote(text));
    return Milliseconds((*whole * 1000) + *thousandths);
}

} // namespace

Status TimeControl::set(std::string_view name, std::string_view arguments) {
    if (name == "level") return setLevel(arguments);
    if (name == "st") {
        const auto time = parseSeconds(arguments);
        if (!time) return time.error();
        eachMove_ = *time;
        return {};
    }
    const auto number = parseInteger(arguments, name, name == "time" ? -most : 0, most);
    if (!number) return number.error();
    if (name == "time")
        remaining_ = Milliseconds(*number * 10);
    else
        depth_ = static_cast<int>(std::min<std::int64_t>(*number, maxDepth));
    return {};
}

Status TimeControl::setLevel(std::string_view arguments) {
    const auto words = splitWords(arguments);
    if (words.size() != 3) return error("level takes MOVES MINUTES[:SECONDS] INCREMENT");
    const auto moves = parseInteger(words[0], "the moves", 0, most);
    if (!moves) return moves.error();
    const std::size_t colon = words[1].find(':');
    const auto minutes = parseInteger(words[1].substr(0, colon), "the minutes", 0, most);
    if (!minutes) return minutes.error();
    const auto seconds = parseSeconds(colon == std::string_view::npos ? "0" : words[1].substr(colon + 1));
    if (!seconds) return seconds.error();
    const auto increment = parseSeconds(words[2]);
    if (!increment) return increment.error();

    movesPerPeriod_ = static_cast<std::size_t>(*moves);
    remaining_ = period_ = std::chrono::minutes(*minutes) + *seconds;
    increment_ = *increment;
    eachMove_.reset();
    return {};
}

void TimeControl::newGame() {
    remaining_ = period_;
    depth_.reset();
}

Limits TimeControl::limits(std::size_t pliesPlayed, Milliseconds overhead) const {
    if (eachMove_) return {.depth = depth_, .moveTime = *eachMove_ - std::min(overhead, *eachMove_)};
    const std::size_t movesToGo = movesPerPeriod_ == 0 ? 0 : movesPerPeriod_ - (pliesPlayed / 2 % movesPerPeriod_);
    return {.depth = depth_, .clock = Clock{remaining_, increment_, static_cast<int>(movesToGo)}};
}

} // namespace bagh::protocol
