#include "tools/match/schedule.hpp"

#include "engine/support/text.hpp"

namespace bagh {

Result<Shard> parseShard(std::string_view text) {
    const auto parts = split(text, '/');
    const auto count = parseInteger(parts.back(), "", 1, maxGamesPerPairing);
    const auto index = parseInteger(parts.front(), "", 1, count ? *count : 1);
    if (parts.size() != 2 || !count || !index)
        return error("--shard takes I/N with I from 1 to N, such as 2/8, not {}", quote(text));
    return Shard{*index, *count};
}

Schedule::Schedule(std::size_t engines, std::int64_t gamesPerPairing, MatchFormat format)
    : engines_(engines), gamesPerPairing_(gamesPerPairing), format_(engines > 2 ? format : MatchFormat::roundRobin) {
    for (std::size_t first = 0; first < (format_ == MatchFormat::gauntlet ? 1 : engines); ++first)
        for (std::size_t second = first + 1; second < engines; ++second)
            pairings_.push_back({first, second});
}

Fixture Schedule::fixture(std::int64_t number) const {
    Fixture fixture{number};
    fixture.round = fixture.pair() / pairings();
    fixture.engines = pairings_[static_cast<std::size_t>(fixture.pair() % pairings())];
    if (number % 2 == 0) std::swap(fixture.engines.goats, fixture.engines.tigers);
    return fixture;
}

std::int64_t Schedule::after(std::int64_t number) const {
    for (const std::int64_t next : {number + 1, number + 2})
        if ((fixture(next).round * 2) + ((next - 1) % 2) < gamesPerPairing_) return next;
    return 0;
}

} // namespace bagh
