#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/random.hpp"
#include "engine/tables/tables.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace bagh {

enum class SampleKind : std::uint8_t {
    uniform,  ///< every position is as likely as any other, mirror images counting as one
    play,     ///< from games of perfect play with some random moves
    critical, ///< from such games, where at least half of the safe-looking moves lose value
};

/// By the value of `SampleKind`.
inline constexpr std::array<std::string_view, 3> sampleKindNames{"uniform", "play", "critical"};

/// Which positions are wanted. What is left out may be either.
struct SampleRequest {
    SampleKind kind = SampleKind::play;
    std::optional<Side> side;
    std::optional<bool> sliding;
};

/// A position of an unfinished game, with its exact value and that of each move.
struct Sample {
    Position position;
    Valuation valuation;

    /// The moves that keep the position's verdict, however slowly they win.
    [[nodiscard]] std::vector<Move> soundMoves() const;
};

/// Whether at least half of the safe-looking moves give away the verdict. A goat move looks safe if it leaves no goat
/// hanging, or if every move leaves one; every tiger move looks safe.
[[nodiscard]] bool isCritical(const Board& board, const Sample& sample);

/// The samples from about one game's worth of work, which may be none and may hold twins. Fails on damaged tables.
[[nodiscard]] Result<std::vector<Sample>> drawSamples(const Rules& rules, const Tables& tables,
                                                      const SampleRequest& request, Random& random);

} // namespace bagh
