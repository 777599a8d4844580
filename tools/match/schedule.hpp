#pragma once

#include "engine/game/position.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace bagh {

inline constexpr std::int64_t maxEngines = 64;
inline constexpr std::int64_t maxGamesPerPairing = 10'000'000;

/// Something that the goats and the tigers each have one of.
template <typename T>
struct BySide {
    T goats{};
    T tigers{};

    T& operator[](Side side) { return side == Side::goats ? goats : tigers; }
    const T& operator[](Side side) const { return side == Side::goats ? goats : tigers; }
};

inline constexpr std::array bothSides{Side::goats, Side::tigers};

/// One game's place in a match.
struct Fixture {
    std::int64_t number = 0; ///< from 1
    std::int64_t round = 0;  ///< from 0; all of a round's games share an opening
    BySide<std::size_t> engines;

    /// The same for the two games in which the same engines play each side of one opening.
    [[nodiscard]] std::int64_t pair() const { return (number - 1) / 2; }
};

/// The part of a match that one process plays. Pairs of games are dealt out in turn.
struct Shard {
    std::int64_t index = 1;
    std::int64_t count = 1;

    [[nodiscard]] bool holds(const Fixture& fixture) const { return fixture.pair() % count == index - 1; }
};

/// `I/N`, with I from 1 to N.
[[nodiscard]] Result<Shard> parseShard(std::string_view text);

/// In a gauntlet, only the first engine meets the others.
enum class MatchFormat : std::uint8_t { roundRobin, gauntlet };

/// Who plays whom in each game. In each round every two engines that meet play a pair of games. A game's number does
/// not depend on the length of the match, so a match can be lengthened later.
class Schedule {
public:
    Schedule(std::size_t engines, std::int64_t gamesPerPairing, MatchFormat format = MatchFormat::roundRobin);

    /// A gauntlet of two engines counts as a round robin.
    [[nodiscard]] MatchFormat format() const { return format_; }
    [[nodiscard]] std::size_t engines() const { return engines_; }
    [[nodiscard]] std::int64_t gamesPerPairing() const { return gamesPerPairing_; }
    [[nodiscard]] std::int64_t games() const { return gamesPerPairing_ * pairings(); }

    [[nodiscard]] Fixture fixture(std::int64_t number) const;

    /// The first game after this number, or 0 if there is none. An odd count of games leaves gaps in the last round.
    [[nodiscard]] std::int64_t after(std::int64_t number) const;

private:
    [[nodiscard]] std::int64_t pairings() const { return static_cast<std::int64_t>(pairings_.size()); }

    std::size_t engines_;
    std::int64_t gamesPerPairing_;
    MatchFormat format_;
    std::vector<BySide<std::size_t>> pairings_;
};

} // namespace bagh
