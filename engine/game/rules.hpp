#pragma once

#include "engine/game/board.hpp"
#include "engine/game/position.hpp"

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace bagh {

inline constexpr int maxGoats = 32;
inline constexpr int maxQuietLimit = 10000;

/// A named game: a board, its pieces and the tigers' target.
struct Variant {
    std::string name;
    std::shared_ptr<const Board> board;
    PointSet tigers; ///< where they start
    int goats = 0;
    int captures = 0;
};

/// Whether two variants have the same points, lines, layout and tigers. A name proves nothing: a record may give any.
[[nodiscard]] inline bool sameSetUp(const Variant& a, const Variant& b) {
    return a.tigers == b.tigers && (a.board == b.board || a.board->plan() == b.board->plan());
}

enum class Repetition : std::uint8_t { draw, forbid, off };

/// By the value of `Repetition`.
inline constexpr std::array<std::string_view, 3> repetitionNames{"draw", "forbid", "off"};

/// What a player may change about a variant. Zero keeps the variant's own count, or means no quiet limit.
struct HouseRules {
    int goats = 0;
    int captures = 0;
    Repetition repetition = Repetition::draw;
    int quietLimit = 0;

    bool operator==(const HouseRules&) const = default;
};

/// Everything that decides how a game goes. Immutable, and cheap to copy.
class Rules {
public:
    explicit Rules(Variant variant, HouseRules house = {})
        : variant_(std::move(variant)), goats_(house.goats != 0 ? house.goats : variant_.goats),
          captures_(house.captures != 0 ? house.captures : variant_.captures), repetition_(house.repetition),
          quietLimit_(house.quietLimit) {}

    /// The variant as it was defined, before any house rule.
    [[nodiscard]] const Variant& variant() const { return variant_; }
    [[nodiscard]] const Board& board() const { return *variant_.board; }
    [[nodiscard]] int tigers() const { return variant_.tigers.size(); }
    [[nodiscard]] int goats() const { return goats_; }
    [[nodiscard]] int captures() const { return captures_; }
    [[nodiscard]] Repetition repetition() const { return repetition_; }
    [[nodiscard]] int quietLimit() const { return quietLimit_; }

    [[nodiscard]] Position start() const {
        return {variant_.tigers, PointSet(), static_cast<std::uint8_t>(goats_), 0, Side::goats};
    }

    /// Whether the pieces stand on points of their own, and are all accounted for.
    [[nodiscard]] bool admits(Position position) const {
        return (position.tigers & position.goats).empty() && (position.occupied() - board().points()).empty() &&
               position.tigers.size() == tigers() &&
               position.goats.size() + position.hand + position.captured == goats_;
    }

    [[nodiscard]] bool targetReached(Position position) const { return position.captured >= captures_; }

private:
    Variant variant_;
    int goats_;
    int captures_;
    Repetition repetition_;
    int quietLimit_;
};

} // namespace bagh
