#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bagh {

/// What perfect play gives the side to move, worst first.
enum class Verdict : std::uint8_t { loss, draw, win };

/// "loss", "draw" or "win".
[[nodiscard]] constexpr std::string_view verdictName(Verdict verdict) {
    if (verdict == Verdict::draw) return "draw";
    return verdict == Verdict::win ? "win" : "loss";
}

/// The same result, seen by the other side.
[[nodiscard]] constexpr Verdict reversed(Verdict verdict) {
    return static_cast<Verdict>(2 - static_cast<int>(verdict));
}

/// The exact value of a position for the side to move, with no history and no quiet limit.
struct Value {
    Verdict verdict = Verdict::draw;
    std::optional<int> plies; ///< to the end of a won or lost game, where that is known

    /// The value of the move that led here, for the side that made it.
    [[nodiscard]] constexpr Value beforeMove() const {
        return {reversed(verdict), plies ? std::optional(*plies + 1) : std::nullopt};
    }

    /// Higher is better: quick wins, other wins, draws, other losses, slow losses, quick losses.
    [[nodiscard]] constexpr int rank() const {
        constexpr int beyondAnyDistance = 1 << 20;
        return (static_cast<int>(verdict) - 1) * (plies ? beyondAnyDistance - *plies : 1);
    }

    constexpr bool operator==(const Value&) const = default;
};

/// Such as "draw", "win" or "loss:12".
[[nodiscard]] inline std::string formatValue(Value value) {
    if (!value.plies) return std::string(verdictName(value.verdict));
    return fmt::format("{}:{}", verdictName(value.verdict), *value.plies);
}

} // namespace bagh
